/** Wordings by code. Each takes the one object of parameters that its code has, or nothing. */
export type Table = Record<string, (params: never) => string>

/** Something to say, as data. It is stored and sent like this, and worded only where a person or a model reads it. */
export type PhraseOf<Wordings extends Table> = {
  [Code in keyof Wordings]: Parameters<Wordings[Code]> extends []
    ? { code: Code; params?: undefined }
    : { code: Code; params: Parameters<Wordings[Code]>[0] }
}[keyof Wordings]

/** The same table in another language. */
export type Translation<Wordings extends Table> = {
  [Code in keyof Wordings]: (...params: Parameters<Wordings[Code]>) => string
}

export const wordWith = <Wordings extends Table>(
  table: Wordings,
  { code, params }: PhraseOf<Wordings>,
): string => (table[code] as (params: unknown) => string)(params)
