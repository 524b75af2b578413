# What small sites teach, with few pins or none. The notation heads linking.yml.

- site: a small blog
  pages:
    index.html: >-
      <h1>Home</h1><p>I work with <a href="https://example.org/~mw">Margaret Whitlock</a> and
      <a href="https://example.org/people/17">Dr. Tunde Okonkwo</a> on
      <a href="https://sqlite.example/">SQLite</a>, <a href="https://netcat.example/">netcat</a>
      and <a href="https://example.org/courses/x35.html">Robust Telemetry</a> at the
      <a href="https://kit.example/">Karst Institute of Technology</a>.
      See <a href="https://example.com/1">this post</a>, <a href="https://example.com/2">2019</a>,
      <a href="https://example.com/3">March 5, 2020</a>, <a href="https://example.com/4">Click here</a>,
      the <a href="https://example.com/5">Official website</a>, my <a href="https://example.com/slides">slides</a>,
      a <a href="https://example.com/paper.pdf">paper</a>, <a href="https://example.com/6">Download</a>,
      <a href="https://en.wikipedia.org/wiki/Karst">Wikipedia</a> and
      <a href="https://github.com/someone/thing">GitHub</a>.</p>
    contact/index.html: >-
      <h1>Contact</h1><p>Write to <a href="mailto:ed@example.org">Edith Quarrington</a> or
      <a href="mailto:mw@example.org">Margaret Whitlock</a>. Buy
      <a rel="sponsored" href="https://fizzbang.example/">Fizzbang</a> or
      <a rel="noopener NOFOLLOW" href="https://wumpus.example/">Wumpus</a>. Thanks to
      <a href="https://example.org/jh">J. Harbottle</a>, <a href="https://example.org/pv">Pendlebury, Olivia</a>,
      “<a href="https://quillon.example/">Quillon,</a>” and <a href="tel:+123">Zorblax Hotline</a>.</p>
      <nav><a href="https://navigo.example/">Navigo</a></nav>
    aff/index.html: "<h1>Advanced Forensic Format (AFF)</h1><p>A format.</p>"
    intro/index.html: "<h1>Introduction</h1><p>Hello.</p>"
    tunnel/index.html: '<h1>Karst Wind Tunnel<a class="headerlink" href="#t">¶</a></h1><p>It blows.</p>'
  cases:
    - "<p>Ask [[M. Whitlock|https://example.org/~mw]].</p>"
    - "<p>Ask [[Tunde Okonkwo|https://example.org/people/17]].</p>"
    - "<p>As Whitlock says.</p>"
    - "<p>As [[Whitlock|https://example.org/~mw]] says. That is Margaret Whitlock.</p>"
    - "<p>We use [[SQLite|https://sqlite.example/]] and [[netcat|https://netcat.example/]].</p>"
    - "<p>Take [[Robust Telemetry|https://example.org/courses/x35.html]] first.</p>"
    - "<p>Read the International Journal of Robust Telemetry.</p>"
    - "<p>Telemetry is fun, and so is Robust.</p>"
    - "<p>Study at the [[Karst Institute of Technology|https://kit.example/]].</p>"
    - "<p>In this post of March 5, 2020, as in 2019, my slides are on paper. Click here.</p>"
    - "<p>Download it from the Official website.</p>"
    - "<p>It is on Wikipedia and on GitHub.</p>"
    - "<p>Go Home, read the Introduction. Contact us.</p>"
    - "<p>Ask Edith Quarrington about Fizzbang and Wumpus.</p>"
    - "<p>Ask Josef Harbottle.</p>"
    - "<p>Ask [[J. Harbottle|jh]].</p>"
    - "<p>Ask [[Olivia Pendlebury|pv]].</p>"
    - "<p>We use [[Quillon|https://quillon.example/]] daily.</p>"
    - "<p>Call the Zorblax Hotline about Navigo.</p>"
    - "<p>Save it as [[AFF|../../aff/]].</p>"
    - "<p>Save it in the [[Advanced Forensic Format|../../aff/]].</p>"
    - "<p>Book the [[Karst Wind Tunnel|../../tunnel/]].</p>"
    - "<h1>Gravel Flume Facility</h1><p>The Gravel Flume Facility is this page.</p>"

- site: link texts that name nothing
  pages:
    index.html: >-
      <p>Thanks to <a href="https://example.com/t">Thomas</a> for the <a href="https://example.org/a.pdf">PDF</a>.
      See <a href="https://example.org/1">Part 1</a>, <a href="https://example.org/v">v1.2.3</a>,
      <a href="https://make.example/">Make</a>, <a href="https://python.example/">Python</a> and
      <a href="https://example.org/ada">Ada Lovelace</a>.</p>
  cases:
    - "<p>We met Thomas and Mary Whitlock.</p>"
    - "<p>Save it as a PDF.</p>"
    - "<p>Make sure that Part 1 is in v1.2.3.</p>"
    - "<p>We watched Monty Python.</p>"
    - "<p>She won the Ada Lovelace Award.</p>"

- site: a small Czech site
  language: cs
  pages:
    index.html: >-
      <h1>Úvod</h1><p>Vede nás <a href="lide/dvorak/">doc. Ing. Karel Dvořák, CSc.</a>, více
      <a href="https://example.com/1">zde</a> a <a href="https://example.com/2">na webu</a>. Učíme na
      <a href="https://uk.example/">Univerzitě Karlově</a> s
      <a href="https://example.org/marek">Ondřejem Markem</a> a v <a href="https://brno.example/">Brně</a>.</p>
    lide/dvorak/index.html: "<h1>Karel Dvořák</h1><p>Vedoucí.</p>"
    lide/mala/index.html: "<h1>Ing. Eva Malá, Ph.D.</h1><p>Tajemnice.</p>"
    predmety/la/index.html: "<h1>Lineární algebra</h1><p>Matice.</p>"
  cases:
    - "<p>Děkujeme [[doc. Dvořákovi|../../lide/dvorak/]].</p>"
    - "<p>Děkujeme [[Karlu Dvořákovi|../../lide/dvorak/]].</p>"
    - "<p>Hráli Antonína Dvořáka.</p>"
    - "<p>S [[Evou Malou|../../lide/mala/]] počítáme.</p>"
    - "<p>Malá změna je zde a na webu. Úvod chybí.</p>"
    - "<p>Zkouška z [[Lineární algebry|../../predmety/la/]] bude.</p>"
    - "<p>Zkouška [[Lin. algebra|../../predmety/la/]] bude.</p>"
    - "<p>Zve vás [[Univerzita Karlova|https://uk.example/]].</p>"
    - "<p>Přednáší [[Ondřej Marek|marek]].</p>"
    - "<p>Přednáší Marek Novotný.</p>"
    - "<p>Jedeme do [[Brna|https://brno.example/]].</p>"

- site: a small Serbian site
  language: sr-Latn
  pages:
    index.html: >-
      <p>Hvala <a href="https://example.org/mj">Milici Jovanović</a> i
      <a href="https://example.org/bp">Борису Петрићу</a>, više <a href="https://example.com/1">ovde</a>.</p>
  cases:
    - "<p>Govori [[Milica Jovanović|mj]].</p>"
    - "<p>Govori [[Boris Petrić|bp]] ovde.</p>"

- site: a small Polish site
  language: pl-PL
  pages:
    index.html: >-
      <p>Dziękujemy <a href="https://example.org/ak">Annie Kowalskiej</a> i
      <a href="https://example.org/pz">Piotrowi Zielińskiemu</a>, więcej <a href="https://example.com/1">tutaj</a>.</p>
  cases:
    - "<p>Mówi [[Anna Kowalska|ak]].</p>"
    - "<p>Mówi [[Piotr Zieliński|pz]] tutaj.</p>"

- site: choosing
  pages:
    a.html: >-
      <p><a href="https://zorblax.example/">Zorblax</a>, <a href="https://quillon.example/">Quillon</a>,
      <a href="https://example.org/jan">Jan Novák</a>, <a href="https://example.org/tunnel">Karst Wind Tunnel</a>,
      <a href="https://wumpus.example/docs/">Wumpus</a>, <a href="https://fizzbang.example/">Fizzbang</a>,
      <a href="https://fizzbang.example/">Fizzbang</a>, <a href="https://fizzbang.example/">Fizzbang</a>,
      <a href="https://fizzbang.example/">Fizzbang</a>, <a href="https://fizzbang.example/">Fizzbang</a>
    b.html: &second >-
      <p><a href="https://zorblax.example/">Zorblax</a>, <a href="https://quillon.example/">Quillon</a>,
      <a href="https://example.org/jan">Jan Novák</a>, <a href="https://example.org/tunnel">Karst Wind Tunnel</a>,
      <a href="https://wumpus.example/docs/">Wumpus</a>
    c.html: *second
    d.html: >-
      <p><a href="https://zorblax.example/">Zorblax</a>, <a href="https://quillon.test/">Quillon</a>,
      <a href="https://example.org/jan">Jan Novák</a>, <a href="HTTPS://Wumpus.example:443/docs/index.html">Wumpus</a>
    e.html: >-
      <p><a href="https://zorblax.test/">Zorblax</a>, <a href="https://quillon.test/">Quillon</a>,
      <a href="https://example.org/jiri">Jiří Novák</a>, <a href="https://fizzbang.test/">Fizzbang</a>,
      <a href="https://wumpus.example/docs?utm_source=x">Wumpus</a>
    tunnel.html: "<h1>Karst Wind Tunnel</h1>"
    one/flume.html: "<h1>Gravel Flume Facility</h1>"
    two/flume.html: "<h1>Gravel Flume Facility</h1>"
  cases:
    - "<p>We use [[Zorblax|https://zorblax.example/]].</p>"
    - "<p>We use [[Quillon|?]].</p>"
    - "<p>We use [[Fizzbang|?]].</p>"
    - "<p>We use [[Wumpus|https://wumpus.example/docs/]].</p>"
    - "<p>Ask [[J. Novák|?]].</p>"
    - "<p>Ask <a href='https://example.org/jiri'>Jiří Novák</a>. Ask J. Novák.</p>"
    - "<p>Book the [[Karst Wind Tunnel|../../tunnel.html]].</p>"
    - "<p>Book the [[Gravel Flume Facility|?]].</p>"

- site: pins beat the harvest
  pins: |
    - {text: Zorblax, url: "https://example.org/first"}
    - {text: Zorblax, url: "https://example.org/later"}
    - {text: Karst Wind Tunnel, url: "https://example.org/kwt"}
    - {text: J. Novák, url: "https://example.org/jan"}
    - {text: Eva Malá, kind: person, url: "https://example.org/eva1"}
    - {text: Eva Malá, kind: person, url: "https://example.org/eva2"}
    - {text: Quillon, link: false, pages: ["cases/0/*", "cases/1/*"]}
    - {text: Margaret Whitlock, link: false}
    - {text: Wumpus, url: "https://example.org/special", pages: "cases/0/*"}
    - {text: Wumpus, url: "https://example.org/general"}
    - {text: here, url: "https://example.org/here"}
    - {text: Okonkwo, link: false}
  pages:
    index.html: >-
      <p><a href="https://zorblax.example/">Zorblax</a>, <a href="https://quillon.example/">Quillon</a>,
      <a href="https://example.org/jan">Jan Novák</a>, <a href="https://example.org/jiri">Jiří Novák</a>,
      <a href="https://example.org/mw">Margaret Whitlock</a>, <a href="https://example.org/bo">Brian Okonkwo</a>
    tunnel.html: "<h1>Karst Wind Tunnel</h1>"
  cases:
    - "<p>We use Quillon and [[Wumpus|special]].</p>"
    - "<p>We use Quillon and [[Wumpus|general]].</p>"
    - "<p>We use [[Quillon|https://quillon.example/]].</p>"
    - "<p>We use [[Zorblax|later]].</p>"
    - "<p>Book the [[Karst Wind Tunnel|kwt]].</p>"
    - "<p>Ask [[J. Novak|jan]].</p>"
    - "<p>Ask [[J. Novák|jiri]], that is Jiří Novák.</p>"
    - "<p>Ask [[Eva Malá|?]].</p>"
    - "<p>Ask Margaret Whitlock, M. Whitlock or Whitlock, Margaret.</p>"
    - "<p>It is [[here|here]].</p>"
    - "<p>Ask Okonkwo, that is [[Brian Okonkwo|bo]].</p>"

- site: namesakes with different titles, and addresses that are not to be copied
  language: cs
  pins: |
    - {text: Petr Malina, url: "https://example.org/ing"}
  pages:
    index.html: >-
      <p><a href="https://example.org/ing">Ing. Petr Malina</a> a
      <a href="https://example.org/doc">doc. Petr Malina</a> mají
      <a href="https://me:secret@zorblax.example/">Zorblax</a> a
      <a href="https://app.example/#/a">Quillon Planner</a>.</p>
    other.html: '<p>Máme <a href="https://app.example/#/b">Quillon Planner</a>.</p>'
  cases:
    - "<p>Přednáší [[Petr Malina|ing]].</p>"
    - "<p>Přednáší [[doc. Petr Malina|doc]].</p>"
    - "<p>Máme i Zorblax.</p>"
    - "<p>Máme i [[Quillon Planner|?]].</p>"

- site: a name that the site mostly uses inside a longer one
  pages:
    index.html: '<p>We use <a href="https://zorblax.example/">Zorblax</a> and Tools for Zorblax.</p>'
  cases:
    - "<p>Tools for Zorblax is a theme.</p>"
    - "<p>Thanks for [[Zorblax|https://zorblax.example/]].</p>"

- site: initials are not abbreviations of a title
  pins: |
    - {text: Keith jones, url: "https://example.org/kj"}
    - {text: minidump.h, url: "https://example.org/h"}
  cases:
    - "<p>Written by Keith J. Jones.</p>"
    - "<p>Written by M.H. Heydari.</p>"
    - "<p>Include [[minidump.h|h]] first.</p>"

- site: odd link texts and titles
  pages:
    index.html: >-
      <p><a href="https://example.org/a">Introduction .............................................. 5</a>
      <a href="https://example.org/reconnect-beta">(Re)connect Hub (beta)</a>
      <a href="https://example.org/simson-garfinkle">Simson Garfinkle</a>
      <a href="https://example.org/slg">Simson L. Garfinkle</a></p>
    blood.html: "<h1>Blood groups (🅰🅱)</h1>"
  cases:
    - "<p>Try [[(Re)connect Hub (beta)|reconnect-beta]] now.</p>"
    - '<p>Ask [[Simson Garfinkle|simson-garfinkle]] about <code>id="mkdocs-encrypted-content"</code>.</p>'

- site: a small department in English
  pages:
    index.html: >-
      <p>Funded by the <a href="https://erc.example/">European Research Council (ERC)</a>, run by
      <a href="https://example.org/0002">Priya Raghunathan</a>, who teaches
      <a href="https://example.org/x35">Introduction to Databases</a> and
      <a href="https://example.org/x36">Robust Telemetry</a>.</p>
  cases:
    - "<p>The [[ERC|https://erc.example/]] pays.</p>"
    - "<p>The [[European Research Council|https://erc.example/]] pays.</p>"
    - "<h2>Priya Raghunathan</h2><p>Ask Dr. [[Raghunathan|0002]].</p>"
    - "<h2>Priya Raghunathan</h2><p>Ask Raghunathan.</p>"
    - "<p>Take [[Introduction to Databases|x35]] first.</p>"
    - "<p>Take Robust Telemetry II next.</p>"

- site: a Polish woman and a Polish man
  language: pl
  pins: |
    - {text: Agnieszka Kowalska, kind: person, url: "https://example.org/ak"}
  cases:
    - "<p>Dziękujemy [[Agnieszce Kowalskiej|ak]].</p>"
    - "<p>Przyszedł pan Kowalski.</p>"

- site: names with labels, as staff lists and course lists have them
  language: cs
  pages:
    index.html: >-
      <p><a href="https://example.org/1">Horák Tomáš, Ing., Ph.D.</a>,
      <a href="https://example.org/2">Vlček, Radim, Mgr.</a>,
      <a href="https://example.org/3">prof. Ing. Karel Dušek, DrSc., dr. h. c.</a>,
      <a href="https://example.org/4">Milan Sedláček (vedoucí)</a>,
      <a href="https://example.org/5">Roman Beneš – tajemník</a>,
      <a href="https://example.org/6">Robert "Bob" Fenwick</a>,
      <a href="https://example.org/7">Diskrétní Matematika (B4B01DMA)</a>,
      <a href="https://example.org/8">Josef Kučera ml.</a>,
      <a href="https://example.org/9">Petr Pavel</a>, <a href="https://example.org/10">Pavel Petr</a></p>
    launch.html: "<h1>🚀 3. Launch Checklist</h1>"
    broz.html: "<title>Karel Brož – Ústav fyziky</title><p>Učí.</p>"
  cases:
    - "<p>Mluvil s [[Tomášem Horákem|1]].</p>"
    - "<p>Přišli [[Radim Vlček|2]], [[Karel Dušek|3]] a [[Milan Sedláček|4]].</p>"
    - "<p>Přišli [[Roman Beneš|5]] a [[Robert Fenwick|6]].</p>"
    - "<p>Předmět [[B4B01DMA|7]] se ruší.</p>"
    - "<p>Zkouška z [[Diskrétní matematiky|7]] se ruší.</p>"
    - "<p>Přišel Josef Kučera st. s dortem.</p>"
    - "<p>Přišli [[Petr Pavel|9]] a [[Pavel Petr|10]].</p>"
    - "<p>Projdi [[Launch Checklist|../../launch.html]] a volej [[Karlu Brožovi|../../broz.html]].</p>"

- site: a title of everyday words, written with its capitals
  pages:
    release.html: "<h1>Release Process</h1>"
  cases:
    - "<p>Follow the [[Release Process|../../release.html]] closely.</p>"

- site: a post is about what its title says
  pages:
    2014-going-to-davis.html: "<h1>In which I move to UC Davis</h1>"
    index.html: '<p>Now at <a href="2014-going-to-davis.html">UC Davis</a>.</p>'
  cases:
    - "<p>We meet at UC Davis today.</p>"

- site: the subject of the whole site is not linked on every page
  flags: [--site-url, "https://docs.zorblaxproject.example/"]
  pages:
    modules/zorblax.html: "<h1>Zorblax</h1>"
    modules/quillon.html: "<h1>Quillon</h1>"
    p1.html: &mentions "<p>With Zorblax, and with Quillon.</p>"
    p2.html: *mentions
    p3.html: *mentions
    p4.html: *mentions
    p5.html: *mentions
    p6.html: *mentions
    p7.html: *mentions
    p8.html: *mentions
    p9.html: *mentions
    p10.html: *mentions
  cases:
    - "<p>With Zorblax, and with [[Quillon|../../modules/quillon.html]].</p>"

- site: the subject of the whole site is only asked about, even if it has a site of its own
  flags: [--site-url, "https://zorblax-recipes.example/"]
  pages:
    index.html: '<p>For <a href="https://zorblax.org/">Zorblax</a>.</p>'
    p1.html: *mentions
    p2.html: *mentions
    p3.html: *mentions
    p4.html: *mentions
    p5.html: *mentions
    p6.html: *mentions
    p7.html: *mentions
    p8.html: *mentions
    p9.html: *mentions
    p10.html: *mentions
  cases:
    - "<p>With Zorblax.</p>"

- site: a link on a command does not say where the name leads
  pages:
    options.html: "<h1>Options</h1>"
    index.html: >-
      <p>Run <a href="options.html">zorblax</a> or <a href="https://quillon.org/">quillon</a>.
      We like Zorblax and Quillon, and you will like Zorblax and Quillon too.</p>
  cases:
    - "<p>With Zorblax, and with [[Quillon|https://quillon.org/]].</p>"

- site: courses that differ in a numeral or a letter
  language: cs
  pages:
    la1.html: "<h1>Lineární algebra I</h1>"
    la2.html: "<h1>Lineární algebra II</h1>"
    sjezd11.html: "<h1>Sjezd XI</h1>"
    sjezd12.html: "<h1>Sjezd XII</h1>"
    fa.html: "<h1>Fyzika A</h1>"
    alfa.html: "<h1>Projekt ALFA</h1>"
  cases:
    - "<p>Kurz Lineární algebra III se neotevře.</p>"
    - "<p>Po [[Lineární algebře I|../../la1.html]] je [[Lineární algebra II|../../la2.html]].</p>"
    - "<p>Byl [[Sjezd XI|../../sjezd11.html]] i [[Sjezd XII|../../sjezd12.html]], ne Sjezd XIII.</p>"
    - "<p>Fyzika a chemie jsou vědy, [[Fyzika A|../../fa.html]] je kurz.</p>"
    - "<p>Ne Projekt ALF, ale bez [[Projektu ALFA|../../alfa.html]].</p>"

- site: a letter or a person's name that reads as ordinary words
  pins: |
    - {text: Appendix A, url: "https://example.org/a"}
    - {text: Vitamin C, url: "https://example.org/c"}
  pages:
    c1.html: "<h1>Calculus I</h1>"
    white.html: "<h1>Frank White</h1>"
    index.html: '<p>See <a href="https://example.org/us">Mum and I</a>.</p>'
  cases:
    - "<p>You take [[Calculus I|../../c1.html]] first, as Mum and I did.</p>"
    - "<p>In the appendix a table lists [[vitamin c|c]]; see [[Appendix A|a]].</p>"
    - "<p>It is a frank white paper by [[Frank White|../../white.html]].</p>"
