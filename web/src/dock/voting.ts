import type { Scene } from "../wire/types";

export const isAtStake = ({ vote, seat }: Scene) =>
  vote?.motion.type === "StandIn" && vote.motion.seat === seat;

export const mustVote = (scene: Scene) =>
  isAtStake(scene) ||
  (scene.seat !== null &&
    !!scene.vote?.voters.includes(scene.seat) &&
    !(scene.seat in scene.vote.ballots));
