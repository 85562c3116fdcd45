// Doing one thing many times. Each `make` is given its index, and the results come in that order.
export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export async function inBatches(count, make, size = 50) {
  const made = [];
  while (made.length < count) {
    const batch = times(Math.min(size, count - made.length), (index) => make(made.length + index));
    made.push(...(await Promise.all(batch)));
  }
  return made;
}

export const oneByOne = (count, make) => inBatches(count, make, 1);
