export type Id = string;
export type Timestamp = string;
export type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

export interface Person {
  id: Id;
  name: string;
  email: string;
  avatarUrl?: string;
}

export interface Audited {
  readonly id: Id;
  readonly createdAt: Timestamp;
  readonly updatedAt: Timestamp;
  readonly createdBy: Person;
}

export interface Paging {
  page: number;
  size: number;
}

export interface Listing<Row> {
  rows: Row[];
  total: number;
}

export type Editable<Row extends Audited> = Omit<Row, keyof Audited>;
export type Problems<Form> = { [Key in keyof Form]?: string };
