import '@ouispec/bindings/jsx';

export type { Binding } from './binding';
export { Button } from './Button';
export { Card, Menu, PickList } from './collections';
export { Dialog, Tabs } from './containers';
export { FilePicker, NumberField, Rating, Select, Switch, TextField } from './fields';
export { Facts, PageHeader, Stack } from './layout';
