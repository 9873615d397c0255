export interface Destination {
  label: string;
  route: string;
  group?: string;
}

export const NAVIGATION: Destination[] = [
  { label: 'Home', route: '/' },
  { label: 'Planner', route: '/planner' },
__navEntries__
];
