export const HELP = `Usage: valid-sudoku COMMAND [OPTIONS] [FILE or BOARD ...]

Reads puzzles of any size and rules, in any format, gzipped or not.
With no file, or -, it reads standard input.

Commands:
  check               List the faulty records, then count all
    --json            Print every record as a line of JSON instead
    --keep OUT        Copy the sound records to OUT, byte for byte
    --reject OUT      Copy all the others to OUT
    --rules-only      Only look for duplicates, without solving
    --strict          Count a record that is only partly checked as faulty
    --answer-field F  Grade this column, or dotted path such as completions.0.text
    --fields A,B      Copy these fields into the output
    --group-by F      Also count for each value of this field
    --unique          Count a puzzle as faulty if it is equivalent to an earlier one
    --exclude FILE    The same if it is equivalent to one in FILE, such as a test set
    --histogram       Also show how clues and levels are spread
  annotate --add A,B  Print a CSV, TSV or JSON Lines file with more columns, from
                      solution, score, level, clues, canonical and verdict
    --output OUT      Write to OUT instead
  solve               Print each puzzle's solution
  convert --to STYLE  Print the puzzles as line, rows, boxed, tsv, json or svg
  rate                Print each puzzle with its score and level
  generate            Print a new puzzle
    --size N          4, 6, 8 or 9 (default)
    --kind KIND       classic (default), diagonal, jigsaw or killer
    --level LEVEL     easy, medium (default) or hard; for a classic 9×9, also diabolical
    --symmetry KIND   For a classic 9×9: none (default), rotate or mirror
    --clues N         For a classic 9×9: keep at least N givens
    --to STYLE        As for convert (default: line if classic, or else json)
    --seed TEXT       Make the same puzzles every time
    --count N         Print N puzzles

Options of every command that reads puzzles:
  --puzzle-field F    Take the puzzle from this column or dotted path
  --size N, --box 3x2, --alphabet from-0
                      Say what a plain grid leaves unclear
  --jobs N            Use N threads (default: one for each core)

Examples:
  valid-sudoku check puzzles.csv.gz --keep clean.csv --reject faulty.csv
  valid-sudoku check train.csv --unique --exclude test.csv --keep clean.csv
  valid-sudoku annotate clean.csv --add score,level,clues --output rated.csv
  valid-sudoku check --json answers.jsonl > verdicts.jsonl
  valid-sudoku solve 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  valid-sudoku generate --level hard --count 10 | valid-sudoku rate
  valid-sudoku generate --kind killer --seed week-12 --to svg > killer.svg
  cat grids.txt | valid-sudoku convert --to line

Exit status: 0 all is sound, 1 faults found, 2 could not read all or found no board,
3 no fault found, but a record is only partly checked.
`;
