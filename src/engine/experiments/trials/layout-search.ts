// Choosing things under a budget, when what a set of them is worth is slow to find and is not the sum of its parts.

import { sum } from "../../stats/summary";

/** Things are known by their indexes. */
export type Market = {
  prices: readonly number[];
  /** Whether two cannot both be had. */
  clash(a: number, b: number): boolean;
  worthOf(chosen: readonly number[]): number;
  /** A quicker and noisier figure, which only says what is worth a closer look. */
  roughWorthOf(chosen: readonly number[]): number;
};

/** Less than this is not worth fitting a sensor for, and is most likely chance. */
const LEAST_GAIN = 0.004;
/** So many that look best for their price, and so many that look best outright, get a closer look. */
const SHORTLIST = 3;
/** Money is compared to the hundredth. */
const HALF_A_CENT = 0.005;

type Offer = { item: number; gain: number };

function byValue({ prices }: Market): (a: Offer, b: Offer) => number {
  const value = ({ item, gain }: Offer) => gain / Math.max(prices[item], HALF_A_CENT);
  return (a, b) => value(b) - value(a);
}

const byGain = (a: Offer, b: Offer) => b.gain - a.gain;

function offersOf(items: number[], chosen: number[], worthOf: Market["worthOf"]): Offer[] {
  return items.map((item) => ({ item, gain: worthOf([...chosen, item]) - worthOf(chosen) }));
}

/** What is worth adding with the money that is left. */
function goodOffers(market: Market, chosen: number[], left: number, but?: number): Offer[] {
  const open = [...market.prices.keys()].filter(
    (item) =>
      item !== but &&
      market.prices[item] < left + HALF_A_CENT &&
      !chosen.some((other) => market.clash(item, other)),
  );
  const rough = offersOf(open, chosen, market.roughWorthOf);
  const shortlist = [byValue(market), byGain].flatMap((order) => rough.toSorted(order).slice(0, SHORTLIST));
  const items = [...new Set(shortlist.map(({ item }) => item))];
  return offersOf(items, chosen, market.worthOf).filter(({ gain }) => gain >= LEAST_GAIN);
}

function filled(
  market: Market,
  from: number[],
  budget: number,
  order: typeof byGain,
  but?: number,
): number[] {
  const left = budget - sum(from.map((item) => market.prices[item]));
  const [best] = goodOffers(market, from, left, but).sort(order);
  return best ? filled(market, [...from, best.item], budget, order, but) : from;
}

/**
 * Fills the budget twice, by gain for the price and by gain alone, and keeps the better. Then it tries once to spend the
 * price of each choice better, or to save it. The best of all sets may be missed. They come in the order in which to buy them.
 */
export function bestBuy(market: Market, budget: number, onProgress: (share: number) => void): number[] {
  const [frugal, bold] = [byValue(market), byGain].map((order, turn) => {
    onProgress(turn / 4);
    return filled(market, [], budget, order);
  });
  let chosen = market.worthOf(bold) > market.worthOf(frugal) ? bold : frugal;
  for (const [turn, item] of [...chosen].entries()) {
    onProgress(Math.min(1, (1 + turn / chosen.length) / 2));
    const rest = chosen.filter((each) => each !== item);
    const other = filled(market, rest, budget, byGain, item);
    const gain = market.worthOf(other) - market.worthOf(chosen);
    if (gain > (other === rest ? -LEAST_GAIN : LEAST_GAIN)) chosen = other;
  }
  const inOrder: number[] = [];
  while (inOrder.length < chosen.length) {
    const rest = chosen.filter((item) => !inOrder.includes(item));
    inOrder.push(offersOf(rest, inOrder, market.worthOf).sort(byValue(market))[0].item);
  }
  return inOrder;
}

/** Up to `count` more that would be worth their price if there were more money, the best first. */
export function nextBuys(market: Market, chosen: number[], count: number): number[] {
  const [best] = count > 0 ? goodOffers(market, chosen, Number.POSITIVE_INFINITY).sort(byValue(market)) : [];
  return best ? [best.item, ...nextBuys(market, [...chosen, best.item], count - 1)] : [];
}
