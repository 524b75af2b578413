# Words that look like a known name and are none, and names that look unlike themselves.
# The notation heads linking.yml. All people and products are invented.

- site: a word in capitals inside a term is matched as an everyday word
  pins: |
    - {text: A record, url: "https://example.org/a"}
    - {text: IT support, url: "https://example.org/it"}
    - {text: REST client, url: "https://example.org/rest"}
    - {text: Type A plug, url: "https://example.org/plug"}
    - {text: A guide to dunes, url: "https://example.org/guide"}
    - {text: DNS zone, url: "https://example.org/dns"}
  cases:
    - "<p>We keep a record of each visit.</p>"
    - "<p>Does it support tables?</p>"
    - "<p>Add an [[A record|a]] for the host, or ask [[IT Support|it]].</p>"
    - "<p>Edit the [[dns zone|dns]] now.</p>"
    - "<p>A record of each visit is kept.</p>"
    - "<p>Logs — A record of each call.</p>"
    - "<p>1) A record is kept.</p>"
    - "<p>DNS — [[A record|a]]</p>"
    - "<p>Add an (optional) [[A record|a]] now.</p>"
    - "<p>It supports tables.</p>"
    - "<p>[[A records|a]] hold addresses.</p>"
    - "<ul><li>[[A record|a]]</li></ul>"
    - "<p>Let the rest clients wait.</p>"
    - "<p>Start the [[Rest Client|rest]] now.</p>"
    - "<p>Now type a plug name.</p>"
    - "<p>Use a [[type A plug|plug]] here.</p>"
    - "<p>Read [[a guide to dunes|guide]] first.</p>"

- site: a dash between clauses joins two words into a term
  pins: |
    - {text: access token, url: "https://example.org/at"}
    - {text: release branch, url: "https://example.org/rb"}
    - {text: client-server model, url: "https://example.org/cs"}
  cases:
    - "<p>Nobody has access—tokens are not issued yet.</p>"
    - "<p>Do not wait for the release&mdash;branch now.</p>"
    - "<p>The [[client–server model|cs]] is old.</p>"
    - "<p>Nobody has access――tokens come later.</p>"
    - "<p>Nobody has access--tokens come later.</p>"

- site: a dash between clauses hides the name that it touches
  pins: |
    - {text: access token, url: "https://example.org/at"}
    - {text: Mara Tolliver, kind: person, url: "https://example.org/mt"}
  cases:
    - "<p>Send the [[access token|at]]—nothing else.</p>"
    - "<p>Two people—[[Mara Tolliver|mt]] and I—know.</p>"
    - "<p>Ask [[Mara Tolliver|mt]]—she knows.</p>"
    - "<p>Ask Mara Tolliver-Quince about the access token-like string.</p>"
    - "<p>One thing—the [[access token|at]]—is secret.</p>"
    - "<p>Only one—[[access token|at]]—is secret.</p>"

- site: a mark, suffix or bracket after the surname hides a stranger's initial
  pins: |
    - {text: Mara Tolliver, kind: person, url: "https://example.org/mt"}
    - {text: Walter Prewitt Jr., kind: person, url: "https://example.org/wp"}
  cases:
    - "<p>Tolliver*, K., and Quince, A. (2020). Dunes.</p>"
    - "<p>Prewitt Jr., K. (2020). Dunes.</p>"
    - "<p>As [[Tolliver|mt]] (2019) showed, dunes move.</p>"
    - "<p>We thank [[Mara Tolliver|mt]]*, K. Quince and others.</p>"
    - "<p>Tolliver†, K. (2020). Dunes.</p>"
    - "<p>Tolliver<sup>1</sup>, K. (2020). Dunes.</p>"
    - "<p>See Tolliver (K.), Dunes.</p>"
    - "<p>[[Prewitt Jr.|wp]], W. (2020). Dunes.</p>"

- site: a shortened particle hides a stranger's given name
  pins: |
    - {text: Gernot von Halden, kind: person, url: "https://example.org/gh"}
    - {text: Joris van der Meulen, kind: person, url: "https://example.org/jm"}
  cases:
    - "<p>By Konrad v. Halden and others.</p>"
    - "<p>By K. v. d. Meulen and others.</p>"
    - "<p>As [[Von Halden|gh]] showed, it is so.</p>"
    - "<p>By [[Gernot v. Halden|gh]] and others.</p>"
    - "<p>By [[J. v.d. Meulen|jm]] and others.</p>"
    - "<p>By K. vd Meulen and others.</p>"
    - "<p>By K. de Halden and others.</p>"

- site: a particle after the initials is left out of the link
  pins: |
    - {text: Lotte de Waard, kind: person, url: "https://example.org/lw"}
    - {text: Joris van der Meulen, kind: person, url: "https://example.org/jm"}
    - {text: Mara Tolliver, kind: person, url: "https://example.org/mt"}
  cases:
    - "<p>[[Waard, L. de|lw]] (2020). Dunes.</p>"
    - "<p>[[Meulen, J. van der|jm]], and Quince, A. (2020). Dunes.</p>"
    - "<p>[[Tolliver, M.|mt]] de novo assembly of dune grass.</p>"
    - "<p>Waard, P. de (2020). Dunes.</p>"
    - "<p>[[Waard, Lotte de|lw]], and Quince, A. (2020).</p>"
    - "<p>[[Waard, L.|lw]] de novo assembly of dune grass.</p>"

- site: a given name's second half in lower case
  pins: |
    - {text: Min-Jun Hwang, kind: person, url: "https://example.org/mh"}
    - {text: Yu-Ting Liao, kind: person, url: "https://example.org/yl"}
  cases:
    - "<p>By [[Min-jun Hwang|mh]] and A. Quince.</p>"
    - "<p>The prize went to [[Liao Yu-ting|yl]] this year.</p>"
    - "<p>By Min-ho Hwang and Yu-chen Liao.</p>"
    - "<p>By [[Y.-t. Liao|yl]] and A. Quince.</p>"

- site: a medical citation with hyphenated initials or a suffix
  pins: |
    - {text: Jean-Luc Vasseur, kind: person, url: "https://example.org/jv"}
    - {text: Walter Prewitt Jr., kind: person, url: "https://example.org/wp"}
  cases:
    - "<p>[[Vasseur J-L|jv]], Quince AB. Dunes. 2020.</p>"
    - "<p>[[Prewitt W Jr|wp]], Quince AB. Dunes. 2020.</p>"
    - "<p>Vasseur J-P, Prewitt W Sr, Quince AB. Dunes. 2020.</p>"
    - "<p>Quince AB, [[Vasseur J-L|jv]]. Dunes.</p>"
    - "<p>Roy P-A, [[Prewitt W|wp]]. Dunes.</p>"
    - "<p>Roy P 3rd, [[Vasseur JL|jv]]. Dunes.</p>"
    - "<p>Vasseur J-L Jr, Quince AB. Dunes. 2020.</p>"

- site: a plain digit or a hash sign after an author's name
  pins: |
    - {text: Mara Tolliver, kind: person, url: "https://example.org/mt"}
    - {text: Oskar Brandvold, kind: person, url: "https://example.org/ob"}
    - {text: Zorblax, url: "https://example.org/zorblax"}
  cases:
    - "<p>[[Mara Tolliver|mt]]1,2, [[Oskar Brandvold|ob]]3 and Ann Reed1</p>"
    - "<p>[[Mara Tolliver|mt]]#, [[Oskar Brandvold|ob]]#, Ann Reed</p>"
    - "<p>Log in as Tolliver2 to try Zorblax2 or Zorblax#.</p>"
    - "<p>By Karl Tolliver1 and [[M. Tolliver|mt]]12.</p>"
    - "<p>Open Mara Tolliver2.pdf or Mara Tolliver2020.</p>"

- site: Đ written as D
  pins: |
    - {text: Nguyễn Đức Thắng, kind: person, url: "https://example.org/nt"}
    - {text: Milan Đurić, kind: person, url: "https://example.org/md"}
  cases:
    - "<p>By [[Nguyen Duc Thang|nt]] and A. Quince.</p>"
    - "<p>By [[Milan Duric|md]] and A. Quince.</p>"
    - "<p>By [[Milan Djuric|md]] and A. Quince.</p>"
    - "<p>By [[M. Duric|md]] and A. Quince.</p>"
    - "<p>By Milan Juric and A. Quince.</p>"

- site: a negating prefix makes the opposite term, Chinese
  language: zh
  pins: |
    - {text: 对称加密, url: "https://example.org/sym"}
    - {text: 线性规划, url: "https://example.org/lp"}
  cases:
    - "<p>这里使用非对称加密。</p>"
    - "<p>本章介绍非线性规划问题。</p>"
    - "<p>除非[[对称加密|sym]]失败，否则不要重试。</p>"
    - "<p>这里使用不对称加密。</p>"
    - "<p>请删除非对称加密的密钥。</p>"
    - "<p>这并非[[线性规划|lp]]问题。</p>"

- site: a katakana word with or without its last long vowel
  language: ja
  pins: |
    - {text: サーバー, url: "https://example.org/server"}
    - {text: ユーザ, url: "https://example.org/user"}
    - {text: カバー, url: "https://example.org/cover"}
  cases:
    - "<p>まず[[サーバ|server]]を起動します。</p>"
    - "<p>この[[ユーザー|user]]を削除します。</p>"
    - "<p>動物園でカバを見た。</p>"
    - "<p>ユーザビリティを測ります。</p>"

- site: Arabic alef without its hamza
  language: ar
  pins: |
    - {text: أحمد الكرمي, kind: person, url: "https://example.org/ak"}
    - {text: إبراهيم نصار, kind: person, url: "https://example.org/in"}
  cases:
    - "<p>كتبه [[احمد الكرمي|ak]] أمس.</p>"
    - "<p>تحدث [[ابراهيم نصار|in]] في الصباح.</p>"
    - "<p>كتبه حمد الكرمي أمس.</p>"

- site: an Arabic prefix before a Latin term
  language: ar
  pins: |
    - {text: API, url: "https://example.org/api"}
    - {text: Zorblax, url: "https://example.org/zorblax"}
  cases:
    - "<p>نستخدم الـ[[API|api]] هنا.</p>"
    - "<p>نستخدم Python و[[Zorblax|zorblax]] هنا.</p>"
    - "<p>نستخدم الـRAPID هنا.</p>"
    - "<p>نعمل بالـ[[API|api]] هنا.</p>"

- site: an abbreviated word needs its full stop and its space
  pins: |
    - {text: PyPI Test, url: "https://example.org/test"}
  cases:
    - "<p>We run the tests with py.test every day.</p>"
    - "<p>Upload it to [[PyPI Test|test]] first.</p>"
    - "<p>Open Py.Test now.</p>"
    - "<p>Upload it to [[Py. Test|test]] first.</p>"

- site: words that only point somewhere, in Portuguese
  language: pt
  pages:
    selenium-parte-1/index.html: "<h1>Selenium - O que você deveria saber - Parte 1</h1><p>Esta é a primeira parte.</p>"
    s3/index.html: '<h1>Selenium 3</h1><p>Veja a <a href="../selenium-parte-1/">primeira parte</a>.</p>'
    s4/index.html: '<h1>Selenium 4</h1><p>Veja a <a href="../selenium-parte-1/">primeira parte</a>.</p>'
  cases:
    - "<p>A primeira parte da classe define os campos.</p>"

- site: a negating prefix makes the opposite term, Japanese
  language: ja
  pins: |
    - {text: 同期処理, url: "https://example.org/sync"}
    - {text: ブロッキング, url: "https://example.org/block"}
  cases:
    - "<p>これは非同期処理です。</p>"
    - "<p>これは非ブロッキングです。</p>"
    - "<p>これは[[同期処理|sync]]です。</p>"

- site: a stranger's middle initial
  pins: |
    - {text: Amara Okoro, kind: person, url: "https://example.org/ao"}
  cases:
    - "<p>We met Tunde A. Okoro there.</p>"
    - "<p>Tunde A. Okoro spoke.</p>"
    - "<p>Tunde A. Okoro spoke. We thanked Okoro.</p>"
    - "<p>Ask [[A. Okoro|ao]] today.</p>"
    - "<p>We met President [[A. Okoro|ao]] there.</p>"
    - "<p>On Tuesday [[A. Okoro|ao]] spoke.</p>"
    - "<p>By Quince, [[A. Okoro|ao]] and others.</p>"

- site: MS before a product is no title
  pins: |
    - {text: Open Access, url: "https://example.org/oa"}
    - {text: Amara Okoro, kind: person, url: "https://example.org/ao"}
  cases:
    - "<p>We list [[Open Access|oa]] journals.</p><p>The list is kept in MS Access now.</p>"
    - "<p>We met Ms [[Okoro|ao]] there.</p>"
  flags: [--once-per, mention]

- site: a longer Korean word whose rest looks like particles
  language: ko
  pins: |
    - {text: 체크, url: "https://example.org/check"}
    - {text: 투자, url: "https://example.org/invest"}
    - {text: 복잡, url: "https://example.org/complex"}
    - {text: 서버, url: "https://example.org/server"}
    - {text: 마이크, url: "https://example.org/microphone"}
  cases:
    - "<p>마이크로 서비스를 씁니다.</p>"
    - "<p>시간 복잡도 계산입니다.</p>"
    - "<p>먼저 [[마이크|microphone]]를 켭니다.</p>"
    - "<p>이 [[서버|server]]로 보냅니다.</p>"
    - "<p>호텔에서 체크인을 합니다.</p>"
    - "<p>오늘 체크인 시간은 세 시입니다.</p>"
    - "<p>개인 투자가 김 씨를 만났습니다.</p>"
    - "<p>시간 복잡도를 줄입니다.</p>"
    - "<p>먼저 [[체크|check]]를 합니다.</p>"
    - "<p>대상이 [[서버|server]]인 경우 멈춥니다.</p>"
    - "<p>이 [[서버|server]]에서는 멈춥니다.</p>"
    - "<p>이 [[서버|server]]만을 씁니다.</p>"
    - "<p>이 [[서버|server]]로부터 받습니다.</p>"
    - "<p>이 [[서버|server]]들이 멈춥니다.</p>"

- site: words that only point somewhere, in Italian
  language: it
  pages:
    zorblax-1/index.html: "<h1>Zorblax 1</h1><p>Prima parte.</p>"
    a/index.html: '<p>Vedi la <a href="../zorblax-1/">prima parte</a>.</p>'
    b/index.html: '<p>Vedi la <a href="../zorblax-1/">prima parte</a>.</p>'
  cases:
    - "<p>La prima parte della classe definisce i campi.</p>"

- site: words that only point somewhere, in Dutch
  language: nl
  pages:
    zorblax-1/index.html: "<h1>Zorblax 1</h1><p>Eerste deel.</p>"
    a/index.html: '<p>Zie het <a href="../zorblax-1/">eerste deel</a>.</p>'
    b/index.html: '<p>Zie het <a href="../zorblax-1/">eerste deel</a>.</p>'
  cases:
    - "<p>Het eerste deel van de klasse bevat de velden.</p>"

- site: words that only point somewhere, in Turkish
  language: tr
  pages:
    zorblax-1/index.html: "<h1>Zorblax 1</h1><p>Ilk bölüm.</p>"
    a/index.html: '<p>Bakınız: <a href="../zorblax-1/">ilk bölüm</a>.</p>'
    b/index.html: '<p>Bakınız: <a href="../zorblax-1/">ilk bölüm</a>.</p>'
  cases:
    - "<p>Sınıfta ilk bölüm alanları tanımlar.</p>"
