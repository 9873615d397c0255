export * from './Panel';
export { Pager } from './Pager';
export { ConfirmDialog, SaveButton, SearchBox } from './wrappers';
