export type Season = 'spring' | 'summer' | 'autumn' | 'winter';
export type Light = 'sun' | 'part-shade' | 'shade';

export interface Plant {
  id: string;
  name: string;
  price: number;
  inStock: number;
  light: Light;
  wateringDays: number;
  difficulty: number;
  photoName?: string;
}

export interface Order {
  id: string;
  customer: string;
  total: number;
  status: 'open' | 'shipped' | 'refunded';
  lines: { id: string; plant: string; packed: boolean }[];
}

export interface Stock {
  varieties: number;
  pots: number;
  soldOut: number;
}

export interface Settings {
  email: string;
  frostWarnings: boolean;
}
