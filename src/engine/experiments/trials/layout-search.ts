// Choosing things under a budget, when what a set of them is worth is slow to find and is not the sum of its parts.

import { sum } from "../../stats/summary";

/** Things are known by their indexes. */
export type Market = {
  prices: readonly number[];
  /** A set that does well whatever it costs. */
  generous: readonly number[];
  /** Whether two cannot both be had. Each clashes with itself. */
  clash(a: number, b: number): boolean;
  worthOf(chosen: readonly number[]): number;
  /** A quicker and noisier figure, which only says what is worth a closer look. */
  roughWorthOf(chosen: readonly number[]): number;
};

/** Less than this is not worth fitting a sensor for, and is most likely chance. */
export const LEAST_GAIN = 0.004;
/** So many that look best for their price, and so many that look best outright, get a closer look. */
const SHORTLIST = 3;
/** Money is compared to the hundredth. */
const HALF_A_CENT = 0.005;

type Offer = { item: number; gain: number };
type Order = (a: Offer, b: Offer) => number;

function byValue({ prices }: Market): Order {
  const value = ({ item, gain }: Offer) => gain / Math.max(prices[item], HALF_A_CENT);
  return (a, b) => value(b) - value(a);
}

const priceOf = ({ prices }: Market, items: number[]) => sum(items.map((item) => prices[item]));

const byGain: Order = (a, b) => b.gain - a.gain;

function offersOf(items: number[], chosen: number[], worthOf: Market["worthOf"]): Offer[] {
  return items.map((item) => ({ item, gain: worthOf([...chosen, item]) - worthOf(chosen) }));
}

/** Those of `items` that are worth adding, and can be paid for. */
function goodOffers(market: Market, items: Iterable<number>, chosen: number[], budget: number): Offer[] {
  const left = budget - priceOf(market, chosen);
  const open = [...items].filter(
    (item) => market.prices[item] < left + HALF_A_CENT && !chosen.some((other) => market.clash(item, other)),
  );
  const rough = offersOf(open, chosen, market.roughWorthOf);
  const shortlist = [byValue(market), byGain].flatMap((order) => rough.toSorted(order).slice(0, SHORTLIST));
  const closer = offersOf([...new Set(shortlist.map(({ item }) => item))], chosen, market.worthOf);
  return closer.filter(({ gain }) => gain >= LEAST_GAIN);
}

/** Drops whatever loses least for its price, until the rest can be paid for and each is worth having. */
function pruned(market: Market, chosen: number[], budget: number): number[] {
  const without = (item: number) => chosen.filter((each) => each !== item);
  const lossesOf = (items: number[], worthOf: Market["worthOf"]) =>
    items.map((item) => ({ item, gain: worthOf(chosen) - worthOf(without(item)) })).sort(byValue(market));
  const shortlist = lossesOf(chosen, market.roughWorthOf).slice(-SHORTLIST - 1);
  const least = lossesOf(
    shortlist.map(({ item }) => item),
    market.worthOf,
  ).at(-1);
  const isTooDear = priceOf(market, chosen) > budget + HALF_A_CENT;
  return least && (isTooDear || least.gain < LEAST_GAIN)
    ? pruned(market, without(least.item), budget)
    : chosen;
}

/** The one of `items` that gains most for its price. */
function bestOf(market: Market, items: number[], chosen: number[]): number | undefined {
  return offersOf(items, chosen, market.worthOf).sort(byValue(market)).at(0)?.item;
}

/**
 * Builds a set up from nothing, and prunes another down from the generous one, since some things pay only together. With
 * the better, it tries once to save the price of each choice or spend it better. The best of all sets may be missed.
 * `bought` are in the order in which to buy them, and `next` are up to `more` that further money would best go on.
 */
export function shoppingList(
  market: Market,
  { budget, more }: { budget: number; more: number },
  onProgress: (share: number) => void,
): { bought: number[]; next: number[] } {
  const [all, promising] = [[...market.prices.keys()], new Set(market.generous)];
  let looks = 0;
  function look(items: number[], chosen: number[], money: number): Offer[] {
    // How many there will be is not known. One at everything takes several times as long.
    looks += items === all ? 4 : 1;
    onProgress(looks / (looks + 30));
    const offers = goodOffers(market, items, chosen, money);
    for (const { item } of offers) promising.add(item);
    return offers;
  }
  function filled(items: number[], from: number[], order: Order): number[] {
    const [best] = look(items, from, budget).sort(order);
    return best ? filled(items, [...from, best.item], order) : from;
  }

  const built = filled(all, [], byValue(market));
  const ideal = pruned(market, [...market.generous], Number.POSITIVE_INFINITY);
  const cut = filled(all, pruned(market, ideal, budget), byValue(market));
  let chosen = market.worthOf(cut) > market.worthOf(built) ? cut : built;
  const tried: number[] = [];
  for (let item = chosen.at(0); item !== undefined; item = chosen.find((each) => !tried.includes(each))) {
    tried.push(item);
    const rest = chosen.filter((each) => each !== item);
    const other = filled(
      [...promising].filter((each) => each !== item),
      rest,
      byGain,
    );
    const gain = market.worthOf(other) - market.worthOf(chosen);
    if (gain > (other === rest ? -LEAST_GAIN : LEAST_GAIN)) chosen = other;
  }
  // A swap may have left money over.
  chosen = filled(all, chosen, byValue(market));

  const list: number[] = [];
  const unlisted = (items: number[]) =>
    items.filter((item) => !list.some((other) => market.clash(item, other)));
  function nextItem(): number | undefined {
    if (list.length < chosen.length) return bestOf(market, unlisted(chosen), list);
    const [best] = look(all, list, Number.POSITIVE_INFINITY).sort(byValue(market));
    const together = market.worthOf([...list, ...unlisted(ideal)]) - market.worthOf(list);
    return best?.item ?? (together >= LEAST_GAIN ? bestOf(market, unlisted(ideal), list) : undefined);
  }
  while (list.length < chosen.length + more) {
    const item = nextItem();
    if (item === undefined) break;
    list.push(item);
  }
  return { bought: list.slice(0, chosen.length), next: list.slice(chosen.length) };
}

/** The market for what may be added to things that are already had. */
export function besides(market: Market, had: readonly number[]): Market {
  const isOpen = (item: number) => !had.some((other) => market.clash(item, other));
  return {
    ...market,
    prices: market.prices.map((price, item) => (isOpen(item) ? price : Number.POSITIVE_INFINITY)),
    generous: market.generous.filter(isOpen),
    worthOf: (chosen) => market.worthOf([...had, ...chosen]),
    roughWorthOf: (chosen) => market.roughWorthOf([...had, ...chosen]),
  };
}

/** Strikes off, from the last to the first, each of `items` without which the rest do as well. */
export function withoutIdle(
  items: number[],
  isBetter: (chosen: number[], than: number[]) => boolean,
): number[] {
  return items.reduceRight((kept, item) => {
    const rest = kept.filter((each) => each !== item);
    return isBetter(kept, rest) ? kept : rest;
  }, items);
}
