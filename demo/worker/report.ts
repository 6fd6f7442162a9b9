/** Names the work in hand, and the share of it that is done where that is known. */
export type Report = (task: string, fraction?: number) => void;
