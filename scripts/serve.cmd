@echo off
rem Windows: sets up what is missing, then serves. Arguments go to `tableside serve`.
py -3 "%~dp0bootstrap.py" || exit /b
"%~dp0..\.venv\Scripts\tableside.exe" serve %*
