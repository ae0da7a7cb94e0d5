"""What a newcomer is told: the guide, its glossary, and the lesson."""
