export const name = 'background-agents'
