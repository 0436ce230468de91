format: jb-book
root: chapters/index
parts:
  - caption: The Fiddler
    chapters:
      - file: chapters/the-floor
      - file: chapters/the-floor-full-size
      - file: chapters/the-floor-without-end
      - file: chapters/the-floor-on-television
  - caption: The Riddler
    chapters:
      - file: chapters/tic-tac-toe
      - file: chapters/guess-who
      - file: chapters/guess-who-at-the-table
      - file: chapters/guess-who-by-looks
