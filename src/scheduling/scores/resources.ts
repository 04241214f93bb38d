// A node scores for being empty, and for using as much of its CPU as of its memory.
import type { Room } from "../model.js";
import { BEST, type Score } from "./score.js";

function freeShare(used: number, room: number): number {
  if (room === Number.POSITIVE_INFINITY) return BEST;
  return used >= room ? 0 : Math.floor(((room - used) * BEST) / room);
}

export const emptiness: Score =
  ({ requests }) =>
  (nodes) =>
    nodes.map(({ room, state: { requested } }) => {
      const cpu = freeShare(requested.scoredCpu + requests.scoredCpu, room.cpu);
      const memory = freeShare(requested.scoredMemory + requests.scoredMemory, room.memory);
      return room.cpu > 0 && room.memory > 0 ? Math.floor((cpu + memory) / 2) : cpu + memory;
    });

function evenness(cpu: number, memory: number, room: Room): number {
  if (room.cpu === 0 || room.memory === 0) return BEST;
  const gap = Math.min(1, cpu / room.cpu) - Math.min(1, memory / room.memory);
  return Math.floor((1 - Math.abs(gap / 2)) * BEST);
}

export const balance: Score = ({ requests }, { release }) => {
  if (requests.cpu + requests.memory === 0 && release.has("scheduler-balance-skips-best-effort")) return undefined;
  const ratesChange = release.has("scheduler-balance-rates-change");
  return (nodes) =>
    nodes.map(({ room, state: { requested } }) => {
      const after = evenness(requested.cpu + requests.cpu, requested.memory + requests.memory, room);
      if (!ratesChange) return after;
      return BEST / 2 + Math.floor((BEST / 2 + after - evenness(requested.cpu, requested.memory, room)) / 2);
    });
};
