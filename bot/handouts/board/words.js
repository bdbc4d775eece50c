// The catalogue's sentences, filled in as words.py does.

// A fact is a text, a number, or { phrase }: words of our own, which take a capital when they start the sentence.
function fill(template, facts) {
  return template.replace(/\{(\w+)\}/g, (whole, name, at) => {
    const phrase = facts[name]?.phrase;
    if (phrase) return at ? phrase : phrase[0].toUpperCase() + phrase.slice(1);
    return facts[name] ?? whole;
  });
}

export function sayOneOf(board, key, lot, facts) {
  const lines = board.sentences[key].split("\n").filter((line) => line.trim());
  return fill(lines[lot % lines.length].trim(), facts);
}
