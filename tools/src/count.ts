export const count = (text: string, part: string): number => text.split(part).length - 1
