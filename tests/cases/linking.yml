# What `hyperlinker run` does. test_cases.py makes a test of each case.
#
# Each item is one site. Each case is the <main> of a page of its own, cases/N/index.html.
#   [[text|jan]]       the text becomes a link to https://example.org/jan
#   [[text|../../x/]]  the text becomes a link with exactly this href
#   [[text|?]]         the text stays as it is and is reported as ambiguous
# Every other byte stays as it is. All people here are invented or long dead.

- site: forms of a person's name
  language: cs
  pins: |
    - {text: "ing. František Ptáček, Ph.D.", kind: person, url: "https://example.org/fp"}
    - {text: Jan Ámos Komenský, kind: person, url: "https://example.org/jak"}
    - {text: Fr. Vomáčka, kind: person, url: "https://example.org/fv"}
    - {text: Pavel Pavel, kind: person, url: "https://example.org/pp"}
  cases:
    - "<p>Píše [[ing. František Ptáček, Ph.D.|fp]] z Prahy.</p>"
    - "<p>Píše [[ing. Ptáček František, Ph.D.|fp]] z Prahy.</p>"
    - "<p>Píše [[Ing. František Ptáček|fp]] z Prahy.</p>"
    - "<p>Píše [[ing. Ptáček, F.|fp]] z Prahy.</p>"
    - "<p>Píše [[ing. Ptáček, Ph.D.|fp]] z Prahy.</p>"
    - "<p>Píše [[František Ptáček, Ph.D.|fp]] z Prahy.</p>"
    - "<p>Píše [[Ptáček František, Ph.D.|fp]] z Prahy.</p>"
    - "<p>Píše [[ing. Ptáček|fp]] z Prahy.</p>"
    - "<p>Píše [[Ptáček, Ph.D.|fp]] z Prahy.</p>"
    - "<p>Píše [[František Ptáček|fp]] z Prahy.</p>"
    - "<p>Píše [[Ptáček František|fp]] z Prahy.</p>"
    - "<p>Jak píše [[Ptáček|fp]], je to tak.</p>"
    - "<p>Píše [[F.Ptáček|fp]] z Prahy.</p>"
    - "<p>Píše [[Frant. Ptáček|fp]] z Prahy.</p>"
    - "<p>[[PTÁČEK, F.|fp]] zvolil plán F.</p>"
    - "<p>Píše [[Frantisek Ptacek|fp]] z Prahy.</p>"
    - "<p>Píše doc. [[František Ptáček|fp]] z Prahy.</p>"
    - "<p>Podle toho, co psal [[J. A. Komenský|jak]], ano.</p>"
    - "<p>[[KOMENSKÝ, J. Á.|jak]] Didaktika.</p>"
    - "<p>Psal to [[Jan Komenský|jak]].</p>"
    - "<p>Vařil [[František Vomáčka|fv]].</p>"
    - "<p>Sochu posunul [[Pavel Pavel|pp]].</p>"
    - "<p>Píše Petr Ptáček z Prahy.</p>"
    - "<p>Píše K. Ptáček z Prahy.</p>"
    - "<p>Píše František Ptáčník z Prahy.</p>"
    - "<p>Píše Františka Ptáčková z Prahy.</p>"
    - "<p>Přišli Petr Ptáček, František Dvořák a další.</p>"
    - "<p>Přišel jen František.</p>"
    - "<p>Na větvi seděl ptáček.</p>"

- site: two people share a form
  language: cs
  pins: |
    - {text: Jiří Novák, kind: person, url: "https://example.org/jiri"}
    - {text: ing. Jan Novák, kind: person, url: "mailto:jan@example.org"}
    - {text: Dynamické systémy, url: "https://example.org/ds"}
  cases:
    - "<p>[[ing. J. Novák|mailto:jan@example.org]] vyučuje předmět [[Dynamické systémy|ds]].</p>"
    - "<p>Přednáší [[J. Novák|?]].</p>"
    - "<p>Přednáší [[Novák, J.|?]] v pondělí.</p>"
    - "<p>Přednáší [[Jiří Novák|jiri]].</p><p>Zkouší také J. Novák.</p>"
    - "<p>Nikdo nepřednáší.</p>"

- site: pins settle choices
  language: cs
  pins: |
    - {text: Jiří Novák, kind: person, url: "https://example.org/jiri"}
    - {text: Jan Novák, kind: person, url: "https://example.org/jan"}
    - {text: J. Novák, url: "https://example.org/jan"}
    - {text: J. Novák, url: "https://example.org/jiri", pages: "cases/1/*"}
    - {text: Karlův most, link: false}
    - {text: NO, url: "https://example.org/no"}
    - {text: 3.10, url: "https://example.org/v310"}
  pages:
    index.html: '<p>Viz <a href="https://example.org/karluv-most">Karlův most</a>.</p>'
  cases:
    - "<p>Přednáší [[J. Novák|jan]].</p>"
    - "<p>Přednáší [[J. Novák|jiri]].</p>"
    - "<p>Přednáší [[Novák, J.|jan]] v pondělí.</p>"
    - "<p>Přednáší [[Jiří Novák|jiri]].</p>"
    - "<p>Přednáší Josef Novák.</p>"
    - "<p>Přešli jsme Karlův most.</p>"
    - "<p>Plyn [[NO|no]] a verze [[3.10|v310]], ne 3.1.</p>"

- site: titles and acronyms
  language: cs
  pins: |
    - {text: České vysoké učení technické, kind: title, url: "https://example.org/cvut"}
    - {text: Dynamické systémy, kind: title, url: "https://example.org/ds"}
    - {text: ČVUT, kind: acronym, url: "https://example.org/cvut"}
    - {text: Česká republika, kind: title, url: "https://example.org/cr", aliases: [Česko]}
  cases:
    - "<p>Předmět [[Dyn. systémy|ds]] se ruší.</p>"
    - "<p>Na [[České vys. uč. tech.|cvut]] se těším.</p>"
    - "<p>Není to České učení vysoké technické.</p>"
    - "<p>Není to České učení technické.</p>"
    - "<p>Podepsán D. S. a nikdo jiný.</p>"
    - "<p>Studuje na [[ČVUT|cvut]], ne v ČT.</p>"
    - "<p>To je [[Česko|cr]].</p>"
    - "<p>Jsou dynamické. Systémy ale ne.</p>"

- site: word boundaries
  pins: |
    - {text: API, url: "https://example.org/api"}
    - {text: REST API, url: "https://example.org/rest"}
    - {text: C++, url: "https://example.org/cpp"}
    - {text: "C#", url: "https://example.org/cs"}
    - {text: .NET, url: "https://example.org/net"}
    - {text: Node, url: "https://example.org/node"}
    - {text: Node.js, url: "https://example.org/nodejs"}
    - {text: AT&T, url: "https://example.org/att?a=1&b=2"}
    - {text: "Grace O'Malley", kind: person, url: "https://example.org/gom"}
    - {text: Ludwig van Beethoven, kind: person, url: "https://example.org/lvb"}
    - {text: SAP, url: "https://example.org/sap"}
    - {text: heat pump, url: "https://example.org/hp"}
    - {text: low-power mode, url: "https://example.org/lpm"}
    - {text: café, url: "https://example.org/cafe"}
    - {text: formation, url: "https://example.org/formation"}
    - {text: 東京, url: "https://example.org/tokyo"}
  cases:
    - "<p>The [[REST API|rest]] works.</p>"
    - "<p>A RAPID déformation, and a de\u0301formation.</p>"
    - "<p>Use [[C++|cpp]], [[C#|cs]] or C.</p>"
    - "<p>Use ASP.NET or [[.NET|net]] here.</p>"
    - "<p>Use [[Node.js|nodejs]].</p>"
    - "<p>Call [[AT&amp;T|https://example.org/att?a=1&amp;b=2]] now.</p>"
    - "<p>Ask [[Grace O’Malley|gom]].</p>"
    - "<p>Hear [[L. van Beethoven|lvb]].</p>"
    - "<p>Tree sap is not [[SAP|sap]].</p>"
    - "<p>[[Heat pump|hp]] sales rose.</p>"
    - "<p>In the heat, pump water. Feel the heat up.</p>"
    - "<p>Use ([[low-power mode|lpm]]).</p>"
    - "<p>A [[caf&eacute;|cafe]] here.</p>"
    - "<p>A [[cafe\u0301|cafe]] here.</p>"
    - "<p>私は[[東京|tokyo]]に行く。</p>"
    - "<p>See https://example.com/API/v1, API@example.com or C:\\API\\x.txt now.</p>"
    - "<p>Say “[[API|api]]”.</p>"

- site: markup
  pins: |
    - {text: Ada Lovelace, kind: person, url: "https://example.org/ada"}
    - {text: API, url: "https://example.org/api"}
    - {text: HTML 4.0, url: "https://example.org/html4"}
  cases:
    - "<p>Ask [[Ada\r\n  Lovelace|ada]].</p>"
    - "<p>Ask [[Ada&nbsp;Lovelace|ada]].</p>"
    - "<p>Ask [[Ada Love&shy;lace|ada]].</p>"
    - "<p>Ask [[Ada <b>Lovelace</b>|ada]].</p>"
    - "<p>Ask <em>[[Ada Lovelace|ada]]</em>.</p>"
    - "<p><b>Ask [[Ada|ada]]</b>[[ Lovelace|ada]].</p>"
    - "<p>Use [[&#72;TM<i>L</i> 4&#x2e;0|html4]] here.</p>"
    - "<p>The R<b>API</b>D one.</p>"
    - "<table><tr><td>HTML</td><td>4.0</td><td>[[API|api]]</td></tr></table>"
    - "<h2>The API</h2><p><code>API</code> <kbd>API</kbd></p><pre>API</pre>"
    - "<p title='a > API'><img alt=API src=x.png><!-- <b> API --></p>"
    - "<script>'</p> API'</script><style>/* API */</style><textarea>API</textarea>"
    - "<button>API</button><select><option>API</select><svg><text>API</text></svg>"
    - '<p><a href="https://example.com/">the API map</a></p>'
    - '<P><A HREF=x.html><B>the API map</A></B> and the [[API|api]]'
    - '<p><a href="x.html">never closed, so the API is inside it'
    - '<p class="no-hyperlinker">The API.</p><nav>API</nav>'
    - '<p><span class="arithmatex">\(API\)</span></p><div class="mermaid">API</div>'
    - "<p>If a < b then [[API|api]] & more.</p>"
    - "<p><details><summary>Q</summary></p><p>[[API|api]]</details></p>"

- site: once per page, the default
  pins: &ada |
    - {text: Ada Lovelace, kind: person, url: "https://example.org/ada"}
  cases:
    - "<p>[[Ada Lovelace|ada]] wrote.</p><h2>More</h2><p>A. Lovelace wrote more.</p>"
    - '<p><a href="https://example.org/ada">Ada Lovelace</a> wrote. Ada Lovelace rested.</p>'
    - "<h1>Notes by Ada Lovelace</h1><p>[[Ada Lovelace|ada]] wrote.</p>"

- site: once per section
  flags: [--once-per, section]
  pins: *ada
  cases:
    - "<p>[[Ada Lovelace|ada]].</p><p>Ada Lovelace.</p><h2>More</h2><p>[[Ada Lovelace|ada]].</p>"

- site: once per block
  flags: [--once-per, block]
  pins: *ada
  cases:
    - "<p>[[Ada Lovelace|ada]] is A. Lovelace.</p><p>[[Lovelace, A.|ada]] again.</p>"
    - "<ul><li>[[Ada Lovelace|ada]]</li><li>Ada Lovelace</li></ul>"
    - "<table><tr><td>[[Ada Lovelace|ada]]</td><td>[[Ada Lovelace|ada]]</td></tr></table>"

- site: harvest, with no pins at all
  flags: [--site-url, "https://example.net/lab/"]
  pages:
    index.html: >-
      <p>Our lab is led by <a href="team/vera-holubova/">Věra Holubová</a> at
      <a href="https://example.org/ctu">CTU</a><a href="https://example.org/ctu"> – </a><a
      href="https://example.org/ctu">FEE</a>. Read <a href="https://example.com/a">the</a> rules
      <a href="https://example.com/b">here</a>, get the <a href="https://example.com/c.zip">file</a>,
      or <a href="https://example.com/d">Read more</a>. We use
      <a href="https://example.com/zorblax">Zorblax</a> and <a href="gone/">Quillon Archive</a>.</p>
    news/index.html: >-
      <p>Thanks to <a href="/lab/team/vera-holubova/index.html">Věra Holubová</a> and
      <a href="https://example.org/zorblax">Zorblax</a>. The file is here.</p>
    old/index.html: >-
      <base href="https://example.org/courses/"><p>Take <A HREF=rt.html>Robust Telemetry</A>.</p>
    team/vera-holubova/index.html: "<h1>Věra Holubová</h1><p>Věra Holubová leads the lab.</p>"
    projects/wind-tunnel/index.html: "<h1>Karst Wind Tunnel</h1><p>It blows.</p>"
    about/index.html: "<h1>About</h1><p>All about us.</p>"
  cases:
    - "<p>Ask [[V. Holubová|../../team/vera-holubova/]].</p>"
    - "<p>She teaches at [[CTU – FEE|ctu]].</p>"
    - "<p>She teaches [[Robust Telemetry|https://example.org/courses/rt.html]].</p>"
    - "<p>Book the [[Karst Wind Tunnel|../../projects/wind-tunnel/]].</p>"
    - "<p>About the file: it is here. Read more later.</p>"
    - "<p>We tried [[Zorblax|?]] too.</p>"
    - "<p>See the Quillon Archive, whose page is gone.</p>"
