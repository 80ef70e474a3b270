/** The turns of a Shadows & Friendship duel, without its opening, armor or stakes. A new duel follows at once. */
export function playTurn(boxes, player, dice) {
  const successes = dice.filter((face) => face <= 4).length;
  if (boxes[player] === 3 && successes === 2) {
    boxes[0] = boxes[1] = 0;
    return;
  }
  boxes[player] = Math.max(0, Math.min(3, boxes[player] + (successes > 0 ? 1 : -1)));
  if (successes === 1) boxes[1 - player] = Math.min(3, boxes[1 - player] + 1);
}
