- text: Gabriel García Márquez
  kind: person
  surname: García Márquez
  aliases: [Gabo]
  url: https://example.org/gabo
- text: Handbook
  url: https://example.org/handbook
  pages: notes*
  update: true
- text: Octave
  link: false
- moved: https://old.example.org/*
  url: https://example.org/*
- pattern: RFC $n( <NB> $n)
  url: https://example.org/rfc$n$
  pages: [notes.html]
  dictionaries: [tools.dic]
- graph: tool.grf
  url: https://example.org/tools
  pages: notes.html
  dictionaries: tools.dic
