# What the words beside a name say about it. The notation heads linking.yml.

- site: nicknames, dates, offices and longer names
  pins: |
    - {text: Thomas Ingleby, url: "https://example.org/ti"}
    - {text: Anna Raman, url: "https://example.org/ar"}
  cases:
    - '<p>By [[Thomas "Big Tom" Ingleby|ti]] today.</p>'
    - '<p>By [[Thomas "T.J." Ingleby|ti]] today.</p>'
    - "<p>By Martin “the Hammer” Ingleby today.</p>"
    - "<p>We met [[Thomas Ingleby|ti]] Sept. 3 at noon.</p>"
    - "<p>We asked Gov. [[Ingleby|ti]] about it.</p>"
    - "<p>By Thomas Ingleby Martin today.</p>"
    - "<p>[[Thomas Ingleby|ti]] Martin Quince</p>"
    - "<p>[[Ingleby T|ti]]†, Quince AB. Soil.</p>"
    - "<p>[[Ingleby T|ti]], van der Berg A. Soil.</p>"

- site: marks in links, and a role after an uncommon given name
  pages:
    zhang.html: "<h1>Wei Zhang, Postdoctoral Researcher</h1><p>Text.</p>"
    guide.html: "<h1>Orbit Cloud, Developer Guide</h1><p>Text.</p>"
    index.html: >-
      <p>Ask <a href="https://example.org/amory">Ruth Amory[2]</a> about
      <a href="https://example.org/marnix">Marnix(TM)</a>.</p>
  cases:
    - "<p>Ask [[Wei Zhang|../../zhang.html]] first.</p>"
    - "<p>We use Orbit Cloud a lot.</p>"
    - "<p>Ask [[Ruth Amory|amory]] about [[Marnix|marnix]].</p>"

- site: letters and words in other roles
  pins: |
    - {text: C, url: "https://example.org/c"}
    - {text: US, url: "https://example.org/us"}
    - {text: env, url: "https://example.org/env"}
    - {text: Make, url: "https://example.org/make"}
    - {text: Build, url: "https://example.org/build"}
    - {text: goods, url: "https://example.org/goods"}
    - {text: pods, url: "https://example.org/pods"}
  cases:
    - "<p>A) one B) two C) three</p>"
    - "<p>The core (written in [[C|c]]) is small.</p>"
    - "<p>Press C to study C. elegans in C major.</p>"
    - "<p>CONTACT US</p>"
    - "<p>The [[US|us]] economy grew.</p>"
    - "<p>Write %env% or ${env} there, and load {[[env|env]]}.</p>"
    - "<p>Make backups often.</p>"
    - "<p>Build and test it.</p>"
    - "<p>Build <code>docs</code> first.</p>"
    - "<p>[[Make|make]] reads the file.</p>"
    - "<p>[[Make|make]] and Ninja are fast.</p>"
    - "<p>It is a good [[pod|pods]].</p>"

- site: German nouns
  language: de
  pins: |
    - {text: Thomas Koch, url: "https://example.org/tk"}
    - {text: Anna Stein, url: "https://example.org/as"}
    - {text: Masse, url: "https://example.org/masse"}
    - {text: Bar, url: "https://example.org/bar"}
    - {text: Küche, url: "https://example.org/kueche"}
    - {text: Verzeichnis, url: "https://example.org/vz"}
  cases:
    - "<p>Unser Koch arbeitet als Koch, und der gute Koch geht zum Koch.</p>"
    - "<p>Das sagte [[Koch|tk]] gestern.</p>"
    - "<p>Das Haus ist aus Stein, sagt Frau [[Stein|as]].</p>"
    - "<p>Heute spricht Anna Stein Lindqvist.</p>"
    - "<p>Der Bär isst Kuchen in der [[Kueche|kueche]].</p>"
    - "<p>Die Maße nennt Finanzminister Stein.</p>"
    - "<p>Das sagt Finanzministerin [[Stein|as]].</p>"
    - "<p>Beide [[Verzeichnisse|vz]] sind leer.</p>"

- site: Czech things named after people, and men in -a
  language: cs
  pins: |
    - {text: Jan Dvořák, url: "https://example.org/jd"}
    - {text: Kuba Brabenec, kind: person, url: "https://example.org/kb"}
    - {text: Gejza Tomek, kind: person, url: "https://example.org/gt"}
    - {text: Nikola Jokić, url: "https://example.org/nj"}
  cases:
    - "<p>Cena Jana Dvořáka byla udělena.</p>"
    - "<p>Cenu [[Jan Dvořák|jd]] převzal včera.</p>"
    - "<p>Mluvili jsme s panem [[Brabencem|kb]].</p>"
    - "<p>Mluvili jsme s [[Gejzou Tomkem|gt]] a [[Nikolou Jokićem|nj]].</p>"

- site: French things named after people
  language: fr
  pins: |
    - {text: Marc Delorme, url: "https://example.org/md"}
  cases:
    - "<p>Il habite rue Marc Delorme.</p>"
    - "<p>Merci au Pr [[Delorme|md]].</p>"

- site: a Chinese name inside another
  language: zh
  pins: |
    - {text: 王伟, kind: person, url: "https://example.org/ww"}
  cases:
    - "<p>这是王伟明写的。</p>"
    - "<p>[[王伟|ww]]教授认为可以。</p>"

- site: a Japanese name inside another
  language: ja
  pins: |
    - {text: 林 健, kind: person, url: "https://example.org/hk"}
  cases:
    - "<p>担当は小林健さんです。</p>"
    - "<p>担当は林健太郎さんです。</p>"
    - "<p>社長[[林健|hk]]氏が来ました。</p>"

- site: a capital that starts a sentence makes no name of a word with other accents
  language: fr
  pins: |
    - {text: Cache, url: "https://example.org/cache"}
    - {text: Orléans, url: "https://example.org/orleans"}
  cases:
    - "<p>Caché derrière la porte, il attend.</p>"
    - "<p>Il vit à [[Orleans|orleans]] depuis un an.</p>"

- site: a Russian woman whose name is also a man's genitive
  language: ru
  pins: |
    - {text: Александр Иванов, url: "https://example.org/ai"}
    - {text: Валентин Шевченко, url: "https://example.org/vs"}
    - {text: Анна Ткаченко, url: "https://example.org/at"}
  cases:
    - "<p>Пришла Валентина Шевченко.</p>"
    - "<p>Пришла [[Анна Ткаченко|at]], коллега [[Валентина Шевченко|vs]].</p>"
    - "<p>Выступила Александра Иванова.</p>"
    - "<p>Доклад [[Александра Иванова|ai]] перенесён.</p>"
    - "<p>Беседа с [[Александром Ильичом Ивановым|ai]].</p>"

- site: another middle initial than the known one
  pins: |
    - {text: Thomas Hale, url: "https://example.org/th"}
    - {text: Thomas J. Hale, url: "https://example.org/th"}
  cases:
    - "<p>Ask Thomas K. Hale now.</p>"
    - "<p>Ask [[Thomas J. R. Hale|th]] now.</p>"
    - "<p>[[Hale T|th]], O'Brien S. Soil.</p>"

- site: a name that starts with a letter has no surname
  pages:
    a.html: '<p>Read <a href="https://journal.example/">The R Journal</a> in <a href="https://rmarkdown.example/">R Markdown</a>.</p>'
  cases:
    - "<p>See [[The R Journal|https://journal.example/]].</p>"
    - "<h2>The R Journal</h2><p>Cited in Journal of Hazardous Materials, 407.</p>"
    - "<h2>R Markdown</h2><p>Plain Markdown will do.</p>"

- site: two known names that together are a third
  pins: |
    - {text: Zorblax, url: "https://example.org/z"}
    - {text: Quillon, url: "https://example.org/q"}
    - {text: Zorblax Quillon, kind: title, url: "https://example.org/zq"}
  cases:
    - "<p>We run [[Zorblax Quillon|zq]] here.</p>"
    - "<p>We read the Zorblax Quillon Handbook here.</p>"
    - "<p>We read the Big Zorblax Quillon here.</p>"

- site: an everyday word in a message is not the product of that name
  pins: |
    - {text: Access, url: "https://example.org/access"}
    - {text: Signal, url: "https://example.org/signal"}
    - {text: Google, url: "https://example.org/google"}
    - {text: Zorblax, url: "https://example.org/z"}
  cases:
    - "<p>Access denied.</p>"
    - "<p>It says “Access denied for user”, or ACCESS DENIED.</p>"
    - "<p>Error: Access is denied. Access has not been granted to you.</p>"
    - "<p>The screen shows Signal lost.</p>"
    - "<p>[[Access|access]] denied the request.</p>"
    - "<p>[[Access|access]] rejected logins.</p>"
    - "<p>[[Access|access]] crashed twice.</p>"
    - "<p>[[Access|access]] is required.</p>"
    - "<p>[[Google|google]] refused to comment, and [[Zorblax|z]] declined.</p>"

- site: a letter after a number is a unit
  pins: |
    - {text: C, url: "https://example.org/c"}
    - {text: V, url: "https://example.org/v"}
    - {text: R, url: "https://example.org/r"}
  cases:
    - "<p>Heat it to 20 C for two hours, at 3.3 V or 5&nbsp;V.</p>"
    - "<p>At -5 C it freezes, at 20 degrees C it melts, and at 2000 C it burns.</p>"
    - "<p>Expect a 2 C rise in temperatures, to 20° C.</p>"
    - "<p>We have 20 [[C|c]] files.</p>"
    - "<p>We have 1,200 [[C|c]] source files.</p>"
    - "<p>In 1972 [[C|c]] was new.</p>"
    - "<p>Write a Python 3.11 [[C|c]] extension.</p>"
    - "<p>By version 4 [[R|r]] was fast.</p>"

- site: other accents make another common word
  language: fr
  pins: |
    - {text: Marché, url: "https://example.org/marche"}
    - {text: Côte, url: "https://example.org/cote"}
    - {text: Québec, url: "https://example.org/quebec"}
    - {text: Geneve, url: "https://example.org/geneve"}
    - {text: Marché Vernet, url: "https://example.org/vernet"}
  cases:
    - "<p>Il visite la Marche, puis les Marches.</p>"
    - "<p>Il lit le magazine Côté.</p>"
    - "<p>Il va au [[Marché|marche]] de [[Quebec|quebec]], puis à [[Genève|geneve]].</p>"
    - "<p>Il va au [[Marche Vernet|vernet]].</p>"

- site: a given name is the same with or without its accent, and a common word is not
  language: cs
  pins: |
    - {text: Magdaléna, url: "https://example.org/m"}
    - {text: Řada, url: "https://example.org/r"}
  cases:
    - "<p>Dnes zasedá Rada a spolek [[Magdalena|m]].</p>"

- site: English drops accents, but for a word that the site uses
  pins: |
    - {text: Pokémon, url: "https://example.org/pokemon"}
    - {text: Résumé, url: "https://example.org/resume"}
  cases:
    - "<p>To resume the game, click on Resume.</p>"
    - "<p>We play [[Pokemon|pokemon]].</p>"

- site: Italian streets
  language: it
  pins: |
    - {text: Marco Bellini, url: "https://example.org/mb"}
    - {text: Tazio Zorzetto, url: "https://example.org/tz"}
    - {text: Zorblax Drive, url: "https://example.org/zd"}
  cases:
    - "<p>Abita in via Marco Bellini, vicino a piazza M. Bellini e a corso Bellini.</p>"
    - "<p>Ha vinto il premio Marco Bellini.</p>"
    - "<p>Abita in via Tazio Zorzetto, non lontano da viale Tazio Zorzetto.</p>"
    - "<p>Sede: largo Tazio Zorzetto, 12.</p>"
    - "<p>Oggi parla [[Marco Bellini|mb]] con [[Tazio Zorzetto|tz]].</p>"
    - "<p>Lo mando via [[Zorblax Drive|zd]].</p>"

- site: foreign streets on an English page
  pins: |
    - {text: Marco Bellini, url: "https://example.org/mb"}
  cases:
    - "<p>Via Marco Bellini 3, Milan, is near Piazza Marco Bellini.</p>"
    - "<p>The news came via [[Marco Bellini|mb]] 3 days ago.</p>"
    - "<p>Via [[Marco Bellini|mb]], we learnt more.</p>"

- site: a Czech street named after someone with an unlisted given name
  language: cs
  pins: |
    - {text: Zdislava Holubová, url: "https://example.org/zh"}
  cases:
    - "<p>Bydlí v ulici Zdislavy Holubové.</p>"
    - "<p>Na náměstí [[Zdislava Holubová|zh]] promluvila.</p>"

- site: a Chinese or Japanese name inside another, on an English page
  pins: |
    - {text: 王伟, kind: person, url: "https://example.org/ww"}
    - {text: 林健, kind: person, url: "https://example.org/hk"}
    - {text: 李明, url: "https://example.org/lm"}
    - {text: 数据库, url: "https://example.org/db"}
  cases:
    - "<p>We met Wang Weiming (王伟明), 小林健 and 李明华.</p>"
    - "<p>这是王伟明写的。</p>"
    - "<p>担当は小林健さんです。</p>"
    - "<p>We met Wang Wei ([[王伟|ww]]) and [[李明|lm]].</p>"
    - "<p>We met [[王伟|ww]]教授 and 社長[[林健|hk]].</p>"
    - "<p>我叫[[王伟|ww]]。请先安装[[数据库|db]]软件。</p>"

- site: a longer name at the start of a sentence is one for every name that matches there
  pins: |
    - {text: Zorblet, url: "https://example.org/one"}
    - {text: Zorblets, url: "https://example.org/many"}
  pages:
    a.html: "<p>We sell the Quintor Zorblet too.</p>"
  cases:
    - "<p>Quintor Zorblets are sold out.</p>"
    - "<p>Cheap [[Zorblets|many]] are sold out.</p>"
