/** LeetCode 375 as tutorials solve it: nested arrays, filled by range length. Returns every prefix. */
export function tutorial(n) {
  const dp = Array.from({ length: n + 2 }, () => new Array(n + 2).fill(0));
  for (let length = 2; length <= n; length++) {
    for (let i = 1; i + length - 1 <= n; i++) {
      const j = i + length - 1;
      let best = Infinity;
      for (let k = i; k <= j; k++) {
        best = Math.min(best, k + Math.max(dp[i][k - 1], dp[k + 1][j]));
      }
      dp[i][j] = best;
    }
  }
  return dp[1].slice(0, n + 1);
}
