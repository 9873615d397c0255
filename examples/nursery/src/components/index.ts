export { ConfirmDialog } from './ConfirmDialog';
export { SearchBox } from './SearchBox';
export { SeasonPicker } from './SeasonPicker';
