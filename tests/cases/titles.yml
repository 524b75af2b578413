# Titles, acronyms and patterns, and where they may stand. The notation heads linking.yml.

- site: titles
  pins: |
    - {text: File system, kind: title, url: "https://example.org/fs"}
    - {text: Department of Applied Mathematics, url: "https://example.org/dam"}
    - {text: Applied Mathematics, kind: title, url: "https://example.org/am"}
    - {text: Intro. to Logic, kind: title, url: "https://example.org/logic"}
    - {text: netcat, url: "https://example.org/nc"}
    - {text: Go, url: "https://example.org/go"}
    - {text: Python 3, url: "https://example.org/py3"}
    - {text: St. Olaf's Church, kind: title, url: "https://example.org/olaf"}
    - {text: Research & Development, url: "https://example.org/rd"}
    - {text: TCP/IP, url: "https://example.org/tcp"}
    - {text: Yahoo!, url: "https://example.org/yahoo"}
    - {text: data library, url: "https://example.org/dl"}
    - {text: library card, url: "https://example.org/lc"}
    - {text: iPhone, url: "https://example.org/iphone"}
  cases:
    - "<p>The [[FILE SYSTEM|fs]] is full.</p>"
    - "<p>Two [[file systems|fs]] are full.</p>"
    - "<p>The [[file sys.|fs]] is full.</p>"
    - "<p>Take the file stem. Then stop.</p>"
    - "<p>Open the file. System errors follow.</p>"
    - "<p>Open the file (system errors follow).</p>"
    - "<p>Open the file<br>system</p>"
    - "<p>Open the file <code>x</code> system.</p>"
    - "<p>Open the file <img src=x.png> system.</p>"
    - "<p>The profile system is full.</p>"
    - "<p>We file systematically.</p>"
    - "<p>At the [[Department of Applied Mathematics|dam]] today.</p>"
    - "<p>At the [[Dep. of Appl. Math.|dam]] today.</p>"
    - "<p>We teach [[applied mathematics|am]] today.</p>"
    - "<p>We open at 9 A. M. today.</p>"
    - "<p>Take [[Introduction to Logic|logic]] first.</p>"
    - "<p>[[Netcat|nc]] listens.</p>"
    - "<p>Run netcat.exe or /usr/bin/netcat or ./netcat or www.netcat.org or my_netcat.</p>"
    - "<p>We go home.</p>"
    - "<p>We write [[Go|go]] daily.</p>"
    - "<p>Use [[Python 3|py3]].</p>"
    - "<p>Use Python 3.11 or Python 30.</p>"
    - "<p>Visit [[St. Olaf’s Church|olaf]] today.</p>"
    - "<p>Join [[Research &amp; Development|rd]] today.</p>"
    - "<p>Use [[TCP/IP|tcp]] today.</p>"
    - "<p>Use [[Yahoo!|yahoo]] today.</p>"
    - "<p>Two [[data libraries|dl]] exist.</p>"
    - "<p>Her [[library card|lc]]'s colour.</p>"
    - "<p>Two [[iPhones|iphone]] rang.</p>"

- site: acronyms
  pins: |
    - {text: IT, url: "https://example.org/it"}
    - {text: US, url: "https://example.org/us"}
    - {text: WHO, url: "https://example.org/who"}
    - {text: DNS, url: "https://example.org/dns"}
    - {text: MP3, url: "https://example.org/mp3"}
    - {text: HTTP, url: "https://example.org/http"}
    - {text: I/O, url: "https://example.org/io"}
  cases:
    - "<p>It is its own. Who told us? Its name.</p>"
    - "<p>Ask [[IT|it]] or the [[WHO|who]].</p>"
    - "<p>The dns and Dns and DN and DNSSEC.</p>"
    - "<p>A [[DNS|dns]]-based check.</p>"
    - "<p>The [[DNS|dns]]’s cache.</p>"
    - "<p>Two [[MP3s|mp3]] and an MP4.</p>"
    - "<p>Use HTTPS only.</p>"
    - "<p>Set HTTP_PROXY or $HTTP_HOST.</p>"
    - "<p>Open HTTP://EXAMPLE.COM/DNS now.</p>"
    - "<p>Slow [[I/O|io]] here.</p>"

- site: places to leave alone
  flags: [--skip, ".note", --skip, "div > [data-plain]"]
  pins: |
    - {text: API, url: "https://example.org/api"}
  cases:
    - "<table><tr><th>API<td>[[API|api]]</table>"
    - "<form><p>API</p><label>API</label></form><template><p>API</template>"
    - "<noscript>API</noscript><math><mi>API</mi></math><samp>API</samp>"
    - '<div class="a no-hyperlinker b"><ul><li><b>API</b></ul></div><p>[[API|api]]</p>'
    - '<p class="note">API</p><p class="notes">[[API|api]]</p>'
    - "<div><p data-plain>API</p></div><p data-plain>[[API|api]]</p>"
    - "<a href=x.html><table><td></a>API</table>"
    - '<p><a name="top"></a>[[API|api]]</p>'
    - "<blockquote><p>[[API|api]]</p></blockquote>"
    - "<dl><dt>Term</dt><dd>[[API|api]]</dd></dl>"
    - "<figure><figcaption>[[API|api]]</figcaption></figure>"
    - "<p>&copy [[API|api]] &amp more</p>"
    - "<p>[[A<wbr>PI|api]]</p>"
    - "<p>Mail API@example.com, open docs/API.md, API.txt or ftp://x/API</p>"

- site: patterns
  pins: |
    - {pattern: "RFC $n( <NB> $n)", url: "https://example.org/rfc$n$"}
    - {pattern: "ticket $n( <NB> $n)", url: "/tickets/$n$/"}
    - {pattern: "tag $w( <MOT> $w)", url: "https://example.org/?tag=$w$&x=1"}
    - {pattern: "PEP $n( <NB> $n)", url: "https://example.org/pep$n$", pages: "cases/0/*"}
    - {text: RFC 1149, url: "https://example.org/pigeons"}
    - {text: RFC 9999, link: false}
  pages:
    tickets/7/index.html: "<p>Open.</p>"
  cases:
    - "<p>See [[PEP 8|pep8]].</p>"
    - "<p>See PEP 8.</p>"
    - "<p>See [[RFC 2822|rfc2822]], [[RFC 822|rfc822]] and RFC 2822.</p>"
    - "<p>See [[RFC&nbsp;<b>2822</b>|rfc2822]].</p>"
    - "<p>See [[RFC\n2822|rfc2822]].</p>"
    - "<p>See XRFC 2822 and RFC 2822bis.</p>"
    - "<p>See ticket 7.5 and ticket 7,000.</p>"
    - "<h2>RFC 2822</h2><p><code>RFC 2822</code> <a href='https://example.com/'>RFC 821</a></p>"
    - "<p>See RFC</p><p>2822 more.</p>"
    - "<p><a href='https://example.org/rfc2822'>This</a> is RFC 2822.</p>"
    - "<p>See [[ticket 7|../../tickets/7/]] and ticket 8.</p>"
    - "<p>See [[tag café|https://example.org/?tag=caf%C3%A9&amp;x=1]].</p>"
    - "<p>See [[RFC 1149|pigeons]].</p>"
    - "<p>See RFC 9999.</p>"

- site: every mention
  flags: [--once-per, mention]
  pins: &ada |
    - {text: Ada Lovelace, kind: person, url: "https://example.org/ada"}
    - {text: Enchantress of Number, url: "https://example.org/ada/"}
  cases:
    - "<p>[[Ada Lovelace|ada]] is [[A. Lovelace|ada]].</p>"
    - "<p><a href='https://example.org/ada'>She</a> is [[Ada Lovelace|ada]].</p>"

- site: one link for each target on a page
  pins: *ada
  cases:
    - "<p>[[Ada Lovelace|ada]] is the Enchantress of Number.</p>"
    - "<p>Ada Lovelace wrote <a href='http://example.org/ada/'>this</a>.</p>"
    - "<nav><a href='https://example.org/ada'>Ada</a></nav><p>[[Ada Lovelace|ada]] wrote.</p>"
    - "<p><code>Ada Lovelace</code> is [[Ada Lovelace|ada]].</p>"

- site: one link for each section
  flags: [--once-per, section]
  pins: *ada
  cases:
    - "<h2>A</h2><p>[[Ada Lovelace|ada]]</p><h3>B</h3><p>[[Ada Lovelace|ada]]</p>"
    - "<p><a href='https://example.org/ada'>She</a>, Ada Lovelace</p><h2>B</h2>[[Ada Lovelace|ada]]"

- site: one link for each block
  flags: [--once-per, block]
  pins: *ada
  cases:
    - "<ul><li><p>[[Ada Lovelace|ada]]</p><li><p>Ada Lovelace</p><ol><li>Ada Lovelace</ol></ul>"
    - "<ul><li>[[Ada Lovelace|ada]]</ul><ol><li>[[Ada Lovelace|ada]]</ol>"
    - "<p>[[Ada Lovelace|ada]]<br>Ada Lovelace</p>"
    - "<p><a href='https://example.org/ada'>She</a>, Ada Lovelace<p>[[Ada Lovelace|ada]]"
