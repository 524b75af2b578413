# More of the ways in which people write names and terms, and near misses of each.
# The notation heads linking.yml. All people and products are invented.

- site: middle names, nicknames and author lists
  pins: |
    - {text: William Hartley, kind: person, url: "https://example.org/wh"}
    - {text: Margaret Anne Okafor, kind: person, url: "https://example.org/mo"}
    - {text: Ivan Petrov, kind: person, url: "https://example.org/ip"}
    - {text: 'Robert "Bob" Fenwick', kind: person, url: "https://example.org/rf"}
    - {text: Hui Li, kind: person, url: "https://example.org/hl"}
    - {text: Jürgen Möller, kind: person, url: "https://example.org/jm"}
    - {text: Akira Tanemura, kind: person, url: "https://example.org/at"}
    - {text: Vitamin Doctor, url: "https://example.org/vd"}
  cases:
    - "<p>Ask [[William J Hartley|wh]] today.</p>"
    - "<p>Ask [[W.J.R. Hartley|wh]] today.</p>"
    - "<p>Ask J. W. Hartley today.</p>"
    - "<p>Ask [[William (Bill) Hartley|wh]] today.</p>"
    - "<p>Ask [[William ‘Bill’ Hartley|wh]] today.</p>"
    - "<p>Ask [[William J. “Bill” Hartley|wh]] today.</p>"
    - "<p>Ask Walter “Wally” Hartley today.</p>"
    - "<p>Ask [[Robert Fenwick|rf]] today.</p>"
    - "<p>Ask [[Ivan Sergeyevich Petrov|ip]] today.</p>"
    - "<p>See [[Hartley, William J.|wh]] (2018).</p>"
    - "<p>See [[Hartley, W.|wh]] A new grid.</p>"
    - "<p>See [[Hartley, W.|wh]] Zonal grids.</p>"
    - "<p>[[Hartley WJ|wh]], Quince AB, [[Okafor MA|mo]]. Sparse grids.</p>"
    - "<p>Quince A and [[Okafor M|mo]] (2019). Sparse grids.</p>"
    - "<p>[[Okafor M|mo]] et al. Sparse grids.</p>"
    - "<p>[[Hartley WJ|wh]] (2019). Sparse grids.</p>"
    - "<p>Hartley JW, Okafor MB. Sparse grids.</p>"
    - "<p>We bought the Hartley W yesterday.</p>"
    - "<p>By [[MA Okafor|mo]] and others.</p>"
    - "<p>By [[Hui Li|hl]]<sup>2,3*</sup>, [[William Hartley|wh]]<sup>a,b</sup> and others.</p>"
    - "<p>By [[Hui Li|hl]]², [[William Hartley|wh]]¹˒² and others.</p>"
    - "<p>By <b>[[William Hartley|wh]]</b><sup class='n'>1–3</sup> and others.</p>"
    - "<p>By <sup>1</sup>[[William Hartley|wh]] and others.</p>"
    - "<p>Write to [[Juergen Moeller|jm]] today.</p>"
    - "<p>Write to Mr. [[Tanemura|at]] today.</p>"
    - "<p>Write to Mr. Okafor today.</p>"
    - "<p>Governor [[Okafor|mo]] spoke.</p>"
    - "<p>We met Ambassador [[Hartley|wh]] Friday.</p>"
    - "<p>On Monday [[Okafor|mo]] spoke.</p>"
    - "<p>We met [[William Hartley|wh]] March 5 at noon.</p>"
    - "<p>Then [[Hartley|wh]] left. We met William J. Hartley Tuesday.</p>"
    - "<p>Then Hartley left. We met Bill Hartley.</p>"
    - "<p>She won the William Hartley Prize.</p>"

- site: the same for people who are only linked
  pages:
    a.html: >-
      <p><a href="https://example.org/wc">Wei Chen</a>, <a href="https://example.org/sq">Simon Quill</a>,
      <a href="https://example.org/slq">Simon L. Quill</a>, <a href="https://example.org/gl">Ana Gómez Lasarte</a>,
      <a href="https://example.org/nv">Prof. Nora Vance</a></p>
  cases:
    - "<p>We met [[Wei Chen|wc]] Thursday.</p>"
    - "<p>By [[Wei J. Chen|wc]] and others.</p>"
    - "<p>[[Chen W|wc]], Quince AB. Airflow.</p>"
    - "<p>By [[Simon L. Quill|slq]] and others.</p>"
    - "<p>By [[Ana Gómez|gl]] and others.</p>"
    - "<p>By Ana Lasarte and others.</p>"
    - "<p>Ask Professor [[Vance|nv]] today.</p>"

- site: one link on a short form is no second person
  pages:
    a.html: '<p>Ask <a href="https://example.org/olga">Olga Kestrel</a> or <a href="https://example.org/ruth">Ruth Marlin</a>.</p>'
    b.html: '<p>Ask <a href="https://old.example.org/ok">O. Kestrel</a> or <a href="https://example.org/rob">R. Marlin</a>.</p>'
    c.html: '<p>Ask <a href="https://example.org/rob">R. Marlin</a>.</p>'
  cases:
    - "<p>Ask [[O. Kestrel|olga]].</p>"
    - "<p>See [[Kestrel, O.|olga]] (2019).</p>"
    - "<p>Ask [[R. Marlin|?]].</p>"

- site: a person's own page, in English
  pages:
    p1.html: "<h1>Ruth Marlin, Head of the Department of Physics</h1>"
    p2.html: "<h1>Dr. Olga Kestrel, Ph.D. (Senior Lecturer)</h1>"
    p3.html: "<h1>Simon Quill, one year on</h1>"
    p4.html: "<h1>⚙️ Gravel Flume Facility<sup>TM</sup> 👩🏽‍🔬</h1>"
    index.html: >-
      <p><a href="https://example.org/drovix">Drovix<span class="visually-hidden">external</span></a> and
      <a href="https://example.org/snarfle">Snarfle (opens in new window)</a> and
      <a href="https://example.org/vexmoor">Vexmoor&nbsp;↗️</a>.</p>
  cases:
    - "<p>Ask [[Ruth Marlin|../../p1.html]] or [[Olga Kestrel|../../p2.html]], not Simon Quill.</p>"
    - "<p>Book the [[Gravel Flume Facility|../../p4.html]].</p>"
    - "<p>We use [[Drovix|drovix]], [[Snarfle|snarfle]] and [[Vexmoor|vexmoor]].</p>"

- site: editions of a page, and departments
  pages:
    a.html: '<p><a href="https://example.org/en/quill">Dr. Ada Quill</a>, <a href="https://cs.example.org/~marlin">Dr. Ruth Marlin</a></p>'
    b.html: '<p><a href="https://example.org/it/quill">Dr. Ada Quill</a>, <a href="https://hr.example.org/~marlin">Dr. Ruth Marlin</a></p>'
  cases:
    - "<p>Ask [[Ada Quill|https://example.org/en/quill]].</p>"
    - "<p>Ask [[Ruth Marlin|?]].</p>"

- site: short terms
  pins: |
    - {text: R, url: "https://example.org/r"}
    - {text: C, url: "https://example.org/c"}
    - {text: Go, url: "https://example.org/go"}
    - {text: env, url: "https://example.org/env"}
    - {text: dry run, url: "https://example.org/dry"}
    - {text: char, url: "https://example.org/char"}
    - {text: SAP, url: "https://example.org/sap"}
    - {text: IT, url: "https://example.org/it"}
    - {text: I2C, url: "https://example.org/i2c"}
    - {text: .NET, url: "https://example.org/net"}
    - {text: Zorblax®, url: "https://example.org/zorblax"}
  cases:
    - "<p>As R. Quince and J. R. R. Tolkien wrote.</p>"
    - "<p>Quince R, Tolliver C. Airflow. 2019.</p>"
    - "<p>See Quince, R., &amp; Tolliver, C. (2019).</p>"
    - "<p>We use [[C|c]], Python and [[R|r]].</p>"
    - "<p>We use Python, [[R|r]]. It is fine.</p>"
    - "<p>Use [[R|r]] (or [[C|c]]) here.</p>"
    - "<p>See Appendix C on vitamin C, and Snarfle(R).</p>"
    - "<p>The R<sup>2</sup> is high, and so is R².</p>"
    - "<p>Use the [[I<sup>2</sup>C|i2c]] bus.</p>"
    - "<p>--dry-run reads the “.env” file, *.env and $env.</p>"
    - "<p>Well...[[env|env]] is set -- [[dry run|dry]] first.</p>"
    - "<p>It takes a char* here.</p>"
    - "<p>DO NOT TOUCH THE SAP, IT IS HOT.</p>"
    - "<p>Ask [[SAP|sap]], [[IT|it]], HR or QA.</p>"
    - "<p>Go to the shop. Go home.</p>"
    - "<p>[[Go|go]] compiles fast.</p>"
    - "<p>Use [[.NET|net]] with [[Zorblax|zorblax]]™.</p>"

- site: verbs, plurals and spellings that differ in case
  pins: |
    - {text: Make, url: "https://example.org/make"}
    - {text: Stack Overflow, url: "https://example.org/site"}
    - {text: stack overflow, url: "https://example.org/bug"}
    - {text: PomDB, url: "https://example.org/product"}
    - {text: pomdb, url: "https://example.org/command"}
    - {text: request, url: "https://example.org/one"}
    - {text: requests, url: "https://example.org/library"}
    - {text: retry policies, url: "https://example.org/rp"}
    - {text: points of presence, url: "https://example.org/pop"}
    - {text: proxies, url: "https://example.org/proxies"}
  cases:
    - "<p>Make sure that it runs. Make a copy.</p>"
    - "<p>[[Make|make]] is old.</p>"
    - "<p>Ask [[Stack Overflow|site]] about a [[stack overflow|bug]].</p>"
    - "<p>[[Pomdb|command]] prints it.</p>"
    - "<p>Send one [[request|one]] with [[requests|library]].</p>"
    - "<p>Set a [[retry policy|rp]] for each [[point of presence|pop]] and [[proxy|proxies]].</p>"

- site: Russian
  language: ru
  pins: |
    - {text: Петров Иван Сергеевич, url: "https://example.org/ip"}
    - {text: Анна Шилова, url: "https://example.org/as"}
    - {text: Юрий Вишневский, url: "https://example.org/yv"}
    - {text: Мария Толстая, url: "https://example.org/mt"}
    - {text: Игорь Шевченко, url: "https://example.org/is"}
    - {text: база данных, url: "https://example.org/db"}
    - {text: очередь, url: "https://example.org/queue"}
    - {text: шар, url: "https://example.org/ball"}
    - {text: Met, url: "https://example.org/met"}
  cases:
    - "<p>Мы говорили с [[Иваном Сергеевичем Петровым|ip]].</p>"
    - "<p>Автор: [[Петров И. С.|ip]]</p>"
    - "<p>Пришёл Иван Павлович Петров.</p>"
    - "<p>Пришла Мария Петрова.</p>"
    - "<p>Вчера Петрова сказала это.</p>"
    - "<p>Пришла госпожа Петрова.</p>"
    - "<p>Спасибо [[Анне Петровне Шиловой|as]].</p>"
    - "<p>Пришла Анна Силова, и пришёл Шилов.</p>"
    - "<p>Доклад [[Ю́рия Вишне́вского|yv]] готов.</p>"
    - "<p>Профессор [[Вишневский|yv]] пришёл.</p>"
    - "<p>Спасибо [[Марии Толстой|mt]] и [[Игорю Шевченко|is]].</p>"
    - "<p>Вчера [[Юрий Вишневский|yv]] Москву покинул.</p>"
    - "<p>В [[базе данных|db]] нет [[очереди|queue]].</p>"
    - "<p>Это сар, и это Meta.</p>"

- site: inflected Russian links teach the other forms
  language: ru
  pages:
    a.html: >-
      <p>Спасибо <a href="https://example.org/oz">Ольге Зарубиной</a> и
      <a href="https://example.org/sk">Сергею Кузнецову</a>, подробнее <a href="https://example.com/">здесь</a>.</p>
  cases:
    - "<p>Выступят [[Ольга Зарубина|oz]] и [[Сергей Кузнецов|sk]] здесь.</p>"

- site: Slovak
  language: sk
  pins: |
    - {text: Peter Čierny, kind: person, url: "https://example.org/pc"}
    - {text: Mária Kováčová, url: "https://example.org/mk"}
    - {text: Ján Kováč, url: "https://example.org/jk"}
    - {text: Technická univerzita, url: "https://example.org/tu"}
    - {text: Košice, url: "https://example.org/ke"}
  cases:
    - "<p>Ďakujeme [[Petrovi Čiernemu|pc]] a [[Márii Kováčovej|mk]].</p>"
    - "<p>Hovorili sme s [[Jánom Kováčom|jk]] a s Janou Kováčovou.</p>"
    - "<p>Učí na [[Technickej univerzite|tu]] v [[Košiciach|ke]].</p>"
    - "<p>Minister [[Kováč|jk]] prišiel.</p>"

- site: offices and other cases in Czech
  language: cs
  pages:
    a.html: '<p><a href="https://example.org/vk">MUDr. Vladimír Kubát</a>, <a href="https://example.org/zs">Zdeněk Sedlák, Ph.D. et Ph.D.</a></p>'
  pins: |
    - {text: Jan Brabec, url: "https://example.org/jb"}
    - {text: Řada, url: "https://example.org/rada"}
    - {text: Plzeň, url: "https://example.org/plzen"}
  cases:
    - "<p>Děkujeme doktoru [[Kubátovi|vk]].</p>"
    - "<p>Přišel [[Zdeněk Sedlák, Ph.D. et Ph.D.|zs]] z Prahy.</p>"
    - "<p>Včera [[Vladimír Kubát|vk]] Praze poděkoval.</p>"
    - "<p>Včera [[Vladimír Kubát|vk]] Novákovi poděkoval.</p>"
    - "<p>Včera dal [[Janu Brabcovi|jb]] Svoboda dárek.</p>"
    - "<p>Přišel Jan Brabec Novotný.</p>"
    - "<p>Starosta [[Brabec|jb]] přišel.</p>"
    - "<p>Rada města zasedá, to je dobrá rada a jiná rada.</p>"
    - "<p>Město [[Plzen|plzen]] zve.</p>"

- site: German
  language: de
  pins: |
    - {text: Klaus Peter, kind: person, url: "https://example.org/kp"}
    - {text: Andrea Koch, url: "https://example.org/ak"}
    - {text: Joerg Strauss, kind: person, url: "https://example.org/js"}
    - {text: Sabine Lenz, url: "https://example.org/sl"}
    - {text: Wei Chen, url: "https://example.org/wc"}
    - {text: Schlüssel, url: "https://example.org/key"}
    - {text: Schnittstelle, url: "https://example.org/if"}
    - {text: Speicher, url: "https://example.org/mem"}
    - {text: Bellman, url: "https://example.org/b"}
    - {text: SHA, url: "https://example.org/sha"}
    - {text: Zorblax Cloud, url: "https://example.org/zc"}
  cases:
    - "<p>Das ist [[Klaus Peters|kp]] neues Buch.</p>"
    - "<p>Klaus Peters kommt morgen.</p>"
    - "<p>Heute kommt Andreas Koch.</p>"
    - "<p>Das ist [[Kochs|ak]] Buch.</p>"
    - "<p>Heute kommt der Koch.</p>"
    - "<p>Oberbürgermeisterin [[Koch|ak]] kommt.</p>"
    - "<p>Heute kommt Herr Lenz.</p>"
    - "<p>Die Andrea Koch Stiftung zahlt, sagt Andrea Koch Schmidt.</p>"
    - "<p>Das ist [[Jörg Strauß|js]]’ Buch und [[Wei Chens|wc]] Heft.</p>"
    - "<p>Der [[Schluessel|key]] beider [[Schnittstellen|if]] fehlt.</p>"
    - "<p>Wir speichern die Größe des [[Speichers|mem]].</p>"
    - "<p>Der Bellman-Ford-Algorithmus nutzt kein SHA-1.</p>"
    - "<p>Das [[Zorblax-Cloud|zc]]-Konto fehlt.</p>"

- site: Spanish
  language: es
  pins: |
    - {text: Juan Carlos Olmedo Barrios, url: "https://example.org/ob"}
    - {text: José Ortega y Gasset, kind: person, url: "https://example.org/og"}
    - {text: Luis Miguel Arroyo, url: "https://example.org/la"}
    - {text: aplicación, url: "https://example.org/app"}
    - {text: imagen, url: "https://example.org/img"}
    - {text: contenedores, url: "https://example.org/box"}
    - {text: matriz, url: "https://example.org/matrix"}
    - {text: término, url: "https://example.org/term"}
  cases:
    - "<p>Vino [[Juan Carlos Olmedo|ob]] ayer.</p>"
    - "<p>Vino el Sr. [[Olmedo|ob]] ayer.</p>"
    - "<p>Vino la Sra. Olmedo ayer.</p>"
    - "<p>Ayer vino [[Olmedo Barrios|ob]] solo.</p>"
    - "<p>Ayer dijo [[Olmedo|ob]] que sí. Es Juan Carlos Olmedo Barrios.</p>"
    - "<p>Vino Juan Olmedo Pérez y Juan Barrios.</p>"
    - "<p>Lea a [[Ortega y Gasset|og]] y a [[Luis Arroyo|la]].</p>"
    - "<p>Las [[aplicaciones|app]] usan [[imágenes|img]], [[matrices|matrix]] y un [[contenedor|box]].</p>"
    - "<p>Ya terminó, y yo termino.</p>"

- site: French
  language: fr
  pages:
    a.html: >-
      <p>Voir <a href="https://example.org/pd">M. Pierre Dupont</a> et
      <a href="https://example.org/ocre">l’OCRE</a>.</p>
  pins: |
    - {text: Marie Aubert, url: "https://example.org/ma"}
    - {text: Michel Martin, url: "https://example.org/mm"}
    - {text: Élodie Lefèvre, url: "https://example.org/el"}
    - {text: réseau, url: "https://example.org/net"}
    - {text: journal, url: "https://example.org/log"}
    - {text: cour, url: "https://example.org/court"}
  cases:
    - "<p>Merci à [[Pierre Dupont|pd]] et à cette [[OCRE|ocre]].</p>"
    - "<p>Merci à M. Aubert.</p>"
    - "<p>Merci à Mme [[Aubert|ma]] et à M. [[Martin|mm]].</p>"
    - "<p>Merci à [[Marie M. Aubert|ma]] et à [[Martin, M.|mm]] aussi.</p>"
    - "<p>Merci à J.-M. Martin.</p>"
    - "<p>D’[[Élodie Lefèvre|el]], rien.</p>"
    - "<p>On sait qu'[[Aubert|ma]] viendra.</p>"
    - "<p>Les [[journaux|log]] des [[réseaux|net]] sont au cours.</p>"

- site: Korean, whatever language the page claims
  pins: |
    - {text: 디스플레이, url: "https://example.org/display"}
    - {text: 전문, url: "https://example.org/full"}
    - {text: 파일, url: "https://example.org/file"}
    - {text: 가상 머신, url: "https://example.org/vm"}
    - {text: 김민수, kind: person, url: "https://example.org/km"}
  cases:
    - "<p>[[디스플레이|display]]를 [[파일|file]]로 저장합니다.</p>"
    - "<p>[[가상머신|vm]]들에서는 됩니다.</p>"
    - "<p>전문가 의견과 프로파일, 파일럿.</p>"
    - "<p>[[김민수|km]]님이 왔습니다.</p>"

- site: Hebrew prefixes
  language: he
  pins: |
    - {text: יואב כרמלי, kind: person, url: "https://example.org/yk"}
    - {text: מסד נתונים, url: "https://example.org/db"}
    - {text: ספרים, url: "https://example.org/books"}
    - {text: API, url: "https://example.org/api"}
  cases:
    - "<p>תודה ל[[יואב כרמלי|yk]] על הכל.</p>"
    - "<p>באו יואב וכרמלי.</p>"
    - "<p>זה ב[[מסד הנתונים|db]] וב־[[API|api]].</p>"
    - "<p>אלה מספרים, ואלה ה[[ספרים|books]].</p>"

- site: spaces and dots in Chinese and Japanese names
  language: zh
  pins: |
    - {text: 林若溪, kind: person, url: "https://example.org/lr"}
    - {text: 约翰·史密斯, kind: person, url: "https://example.org/js"}
    - {text: 森川 直人, kind: person, url: "https://example.org/mn"}
  cases:
    - "<p>作者是[[林 若溪|lr]]和[[约翰・史密斯|js]]。</p>"
    - "<p>作者是 田中 直人 。</p>"
