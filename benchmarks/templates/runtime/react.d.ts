export function boundControl<C>(component: C, name: string, control: object): C;
export function boundCompound<R, I>(root: R, item: I, name: string, control: object): { root: R; item: I };
export function withMembers<B>(base: B, members: Readonly<Record<string, unknown>>): B;
export function useAgentFacts(agent: object | undefined, title: string, facts: Record<string, unknown>): void;
export function useRoomRegistration(catalog: object, handlers: object): void;
