// @ts-check
// The recurrence of floor.best_play, for a floor with too many positions to store.

import { sum, upTo } from "../engine/dom.js";

/** @typedef {number[]} Graph Each territory's rivals, as bits. You are territory 0. */

/** @param {number} bits */
function members(bits) {
  const found = [];
  for (; bits; bits &= bits - 1) found.push(31 - Math.clz32(bits & -bits));
  return found;
}

/**
 * The graph once a and b have merged. Sorting the others lets most graphs of one shape meet.
 * @param {Graph} graph
 * @param {number} a
 * @param {number} b
 */
function merged(graph, a, b) {
  const [keeper, gone] = a < b ? [a, b] : [b, a];
  const joined = graph.map((bits) => (bits >> gone & 1 ? bits & ~(1 << gone) | 1 << keeper : bits));
  joined[keeper] = (joined[keeper] | joined[gone]) & ~(1 << keeper);
  const rivals = joined.map(members);
  const look = rivals.map((each) =>
    sum(each.map((rival) => (rival ? 100 + rivals[rival].length ** 2 : 10_000)))
  );
  const order = [
    0,
    ...upTo(graph.length).filter((each) => each && each !== gone).sort((x, y) => look[x] - look[y]),
  ];
  return order.map((each) =>
    rivals[each].reduce((bits, rival) => bits | 1 << order.indexOf(rival), 0)
  );
}

/**
 * Gives a function from a position to your chances in it.
 * @param {number[][]} edges
 * @param {number} attack
 * @param {number} defend
 */
export function bestPlay(edges, attack, defend) {
  /** @type {Map<string, {wait: number, won: number}>} */
  const known = new Map([["0", { wait: 1, won: 1 }]]);

  /** @param {Graph} graph @returns {{wait: number, won: number}} */
  function values(graph) {
    const key = graph.join();
    let found = known.get(key);
    if (found) return found;
    const rivals = graph.map(members);
    let [challenge, others] = [0, 0];
    rivals.forEach((beside, a) => {
      for (const b of beside.filter((b) => a < b)) {
        const after = values(merged(graph, a, b));
        if (a === 0) challenge = Math.max(challenge, attack * after.won);
        others += a === 0
          ? defend * after.won / rivals[b].length
          : after.wait * (1 / beside.length + 1 / rivals[b].length);
      }
    });
    const wait = (challenge + others) / graph.length;
    known.set(key, found = { wait, won: Math.max(wait, challenge) });
    return found;
  }

  /**
   * Your chance if you wait for a pick, and if you challenge each rival.
   * @param {number[]} owners
   * @param {number} you
   */
  return (owners, you) => {
    const players = [...new Set([you, ...owners])];
    const graph = players.map(() => 0);
    for (
      const [a, b] of edges.map((edge) => edge.map((square) => players.indexOf(owners[square])))
    ) {
      if (a !== b) [graph[a], graph[b]] = [graph[a] | 1 << b, graph[b] | 1 << a];
    }
    const challenges = new Map(
      members(graph[0]).map((
        rival,
      ) => [players[rival], attack * values(merged(graph, 0, rival)).won]),
    );
    return { wait: values(graph).wait, challenges };
  };
}
