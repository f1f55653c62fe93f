export const ATTRIBUTES = ['Might', 'Grit', 'Deftness'] as const;
export const RESOURCES = ['Will', 'Courage', 'Coin'] as const;
export const SCORES = [...ATTRIBUTES, ...RESOURCES, 'Lifeblood', 'Full Lifeblood'] as const;

export type Score = (typeof SCORES)[number];

export const isAttribute = (score: Score): boolean => ATTRIBUTES.some((attribute) => attribute === score);
