// A node must have a free place, and room for all that the pod asks for. Each thing that it lacks is a reason.
import type { LocalFilter } from "./filter.js";

export const resources: LocalFilter = ({ requests }, { room }, { requested, residents }) => {
  let reasons: string[] | undefined;
  if (residents.length >= room.pods) reasons = ["Too many pods"];
  // A pod that asks for none of something fits a node that is overcommitted in it.
  if (requests.cpu > 0 && requests.cpu > room.cpu - requested.cpu) (reasons ??= []).push("Insufficient cpu");
  if (requests.memory > 0 && requests.memory > room.memory - requested.memory) {
    (reasons ??= []).push("Insufficient memory");
  }
  if (requests.others && room.others) {
    for (const [name, amount] of requests.others) {
      const free = (room.others.get(name) ?? 0) - (requested.others?.get(name) ?? 0);
      if (amount > 0 && amount > free) (reasons ??= []).push(`Insufficient ${name}`);
    }
  }
  return reasons;
};
