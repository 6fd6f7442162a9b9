// Calls that reach each kernel, for whichever way the library was loaded.

const list = (priceAt) => ({ from: 0, price: Array.from({ length: 300 }, (_, k) => priceAt(k)) });

export const GAMES = [list((k) => ((k * k) % 17 === 1 ? 1 : 9)), list((k) => Math.abs(k - 150.1))];

export const answers = ({ getMoneyAmount, minCost, minCosts, solve }) => ({
  ten: getMoneyAmount(10),
  twoHundred: minCosts(200)[200],
  firstGuess: solve(10).guess,
  billion: minCost(1e9),
  lists: GAMES.map((game) => minCost(game)),
});
