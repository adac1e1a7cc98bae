// What tabs tell each other about a project. Web Locks would do, but a page served over plain http has none.

/** `tidied` is an unchanged copy that was erased so as not to be listed twice. */
export type TabNews = { project: string; was: "opened" | "deleted" | "tidied" };

const channel = new BroadcastChannel("understudy");

export function tellOtherTabs(news: TabNews): void {
  channel.postMessage(news);
}

export function hearOtherTabs(hear: (news: TabNews) => void): void {
  channel.addEventListener("message", ({ data }: MessageEvent<TabNews>) => hear(data));
}
