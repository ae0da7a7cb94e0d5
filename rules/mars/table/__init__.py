"""What every chapter asks and speaks with: steps, tools and turns of phrase."""
