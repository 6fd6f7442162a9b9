export const HELP = `guesswise: the cheapest guaranteed way to search when every guess has a price

Usage
  guesswise N          the least money that always finds a number in 1..N
  guesswise table N    that cost for every n up to N, as lines "n cost"
  guesswise tree N     the best strategy, guess by guess
  guesswise play N     advice on each guess, as you give the replies

Options
  --from NUMBER    the first number (default 1); N is the last
  --rule RULE      exact (default): a number is hidden, and wrong guesses are paid for
                   threshold: find the first number that fails; every guess is paid for
  --prices FILE    a price for each number, instead of "guessing x costs x": a JSON
                   array, or one column or row; - is standard input. N may be left out
  --format FORMAT  for table: text (default), csv or json
                   for tree: text (default), mermaid or json
  --depth LEVELS   for tree: only this many levels of guesses
  -h, --help       this text
  -v, --version    the version

Examples
  guesswise 10
  guesswise 1e9
  guesswise table 200 --format csv
  guesswise tree 1_000_000 --depth 2
  guesswise play 100
  echo "8 24 12 6" | guesswise tree --rule threshold --prices -
`;
