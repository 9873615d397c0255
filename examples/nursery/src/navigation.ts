export const NAVIGATION = [
  { label: 'Overview', route: '/' },
  { label: 'Plants', route: '/plants', group: 'Growing' },
  { label: 'Planner', route: '/planner', group: 'Growing' },
  { label: 'Orders', route: '/orders', group: 'Shop' },
  { label: 'Settings', route: '/settings', group: 'Shop' },
];
