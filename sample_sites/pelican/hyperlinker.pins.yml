# Two people fit `J. Novák`. In February's minutes it is Jiří.
- text: J. Novák
  url: pages/jiri-novak.md
  pages: news/2025-02.md

# A guest, whom no page links.
- text: Prof. Marit van Oosterom
  kind: person
  url: https://example.org/people/van-oosterom
