# Two people fit `J. Novák`. In February's minutes it is Jiří.
- text: J. Novák
  url: staff/jiri-novak.md
  pages: minutes/2025-02.md

# Nobody could list every RFC, so a pattern finds them.
- pattern: RFC $n( <NB> $n)
  url: https://www.rfc-editor.org/rfc/rfc$n$
