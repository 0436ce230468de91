"""What every picture and explorable is made with. It knows no puzzle."""
