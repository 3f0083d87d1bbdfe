/** The lines by which a text names its start and its goals. */
export const END_LINES = {
  from: /^\W*(?:const |let |var )?(?:start|initial|source|src|origin)[\w ]*\W*[:=]/im,
  to: /^\W*(?:const |let |var )?(?:goal|target|dest|end)[\w ]*\W*[:=]/im,
};
