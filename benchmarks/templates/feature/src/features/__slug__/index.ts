export * from './api';
export { __Thing__Badge } from './components/__Thing__Badge';
export { __Thing__Fields } from './components/__Thing__Fields';
export { __Thing__List } from './components/__Thing__List';
export { New__Thing__Dialog } from './components/New__Thing__Dialog';
export type * from './types';
__sectionExports__
