# People's names, and what only looks like them. The notation heads linking.yml.

- site: English forms
  pins: |
    - {text: "Dr. Margaret Anne Whitlock, PhD", kind: person, url: "https://example.org/mw"}
    - {text: Martin Luther King Jr., kind: person, url: "https://example.org/mlk"}
    - {text: Jean-Paul Sartre, kind: person, url: "https://example.org/jps"}
    - {text: Cecilia Payne-Gaposchkin, kind: person, url: "https://example.org/cpg"}
    - {text: Vincent van Gogh, kind: person, url: "https://example.org/vvg"}
    - {text: Ian McKellar, kind: person, url: "https://example.org/im"}
    - {text: Gabriel García Márquez, surname: García Márquez, url: "https://example.org/ggm"}
    - {text: Bartók Béla, surname: Bartók, url: "https://example.org/bb"}
    - {text: Søren Kierkegaard, kind: person, url: "https://example.org/sk"}
    - {text: Charles Dickens, kind: person, url: "https://example.org/cd", aliases: [Boz]}
  cases:
    - "<p>Ask [[Dr. Margaret Anne Whitlock, PhD|mw]] today.</p>"
    - "<p>Ask [[Dr Whitlock|mw]] today.</p>"
    - "<p>Ask [[Margaret Whitlock, Ph.D.|mw]] today.</p>"
    - "<p>Ask [[Margaret A. Whitlock|mw]] today.</p>"
    - "<p>Ask [[M.A. Whitlock|mw]] today.</p>"
    - "<p>See [[Whitlock, M. A.|mw]] (2019).</p>"
    - "<p>See [[Whitlock, Margaret|mw]] (2019).</p>"
    - "<p>Ask [[MARGARET WHITLOCK|mw]] today.</p>"
    - "<p>Ask Prof. [[Margaret Whitlock|mw]] today.</p>"
    - "<p>Read [[Whitlock|mw]] et al. today.</p>"
    - "<p>It was [[Whitlock|mw]]'s idea.</p>"
    - "<p>Yesterday [[Whitlock|mw]] spoke.</p>"
    - "<p>Ask ([[Margaret Whitlock|mw]]) today.</p>"
    - "<p>Ask [[Margaret Whitlock|mw]]—she knows.</p>"
    - "<p>Ask margaret whitlock today.</p>"
    - "<p>Ask Margaret Whit. today.</p>"
    - "<p>Ask Margaret B. Whitlock today.</p>"
    - "<p>Ask Margaret Jane Whitlock today.</p>"
    - "<p>Ask Xanthe Whitlock today.</p>"
    - "<p>Xanthe Whitlock spoke.</p>"
    - "<p>See Whitlock, T. (2019).</p>"
    - "<p>See Whitlock T, Jones B (2019).</p>"
    - "<p>See Whitlock, Thomas (2019).</p>"
    - "<p>Ask Margaret Whitlock-Jones today.</p>"
    - "<p>Walk down Whitlock Street today.</p>"
    - "<p>Ask Thomas Whitlock. Later Whitlock left.</p>"
    - "<p>We met Margaret. [[Whitlock|mw]] was her name.</p>"
    - "<p>Hear [[Martin Luther King, Jr.|mlk]] speak.</p>"
    - "<p>Hear [[Martin Luther King|mlk]] speak.</p>"
    - "<p>Hear Martin Luther King Sr. speak.</p>"
    - "<p>Hear Martin Luther King III speak.</p>"
    - "<p>Hear Martin Luther speak.</p>"
    - "<p>They crowned King Charles in May.</p>"
    - "<p>Read [[J.-P. Sartre|jps]] today.</p>"
    - "<p>Read [[Jean Paul Sartre|jps]] today.</p>"
    - "<p>Read Jean-Luc Sartre today.</p>"
    - "<p>Read [[C. Payne-Gaposchkin|cpg]] today.</p>"
    - "<p>Read Payne today.</p>"
    - "<p>See [[Vincent Van Gogh|vvg]] today.</p>"
    - "<p>See what [[van Gogh|vvg]] painted.</p>"
    - "<p>See Theo van Gogh today.</p>"
    - "<p>Ask [[I. McKellar|im]] today.</p>"
    - "<p>Read [[G. García Márquez|ggm]] today.</p>"
    - "<p>Read [[Garcia Marquez|ggm]] today.</p>"
    - "<p>Hear [[B. Bartók|bb]] today.</p>"
    - "<p>Hear [[Béla Bartók|bb]] today.</p>"
    - "<p>Read [[Soren Kierkegaard|sk]] today.</p>"
    - "<p>Read [[Chas. Dickens|cd]] today.</p>"
    - "<p>Read [[Charles Dickens|cd]]’ novels.</p>"
    - "<p>Read [[Boz|cd]] today.</p>"
    - "<p>A Dickensian night.</p>"

- site: surnames that are words
  pins: |
    - {text: Helen Brown, kind: person, url: "https://example.org/hb"}
    - {text: Oscar May, kind: person, url: "https://example.org/om"}
    - {text: Ruth Page, kind: person, url: "https://example.org/rp"}
    - {text: Edith Long, kind: person, url: "https://example.org/el"}
    - {text: Peter Thomas, kind: person, url: "https://example.org/pt"}
    - {text: Nora West, kind: person, url: "https://example.org/nw"}
  cases:
    - "<p>Brown bears eat fish.</p>"
    - "<p>She studied at Brown University.</p>"
    - "<p>Ask [[H. Brown|hb]].</p>"
    - "<p>May we come in?</p>"
    - "<p>We meet on 5 May 2024.</p>"
    - "<p>We meet in May.</p>"
    - "<p>See Page 12.</p>"
    - "<ul><li>Long names are cut.</li></ul>"
    - "<p>Note: Long names are cut.</p>"
    - "<p>He said “Long live the queen”.</p>"
    - "<p>We read Thomas Hardy.</p>"
    - "<p>They moved to West Virginia.</p>"
    - "<p>It is common in the West.</p>"

- site: other bearers of a surname
  pins: |
    - {text: Margaret Whitlock, kind: person, url: "https://example.org/mw"}
    - {text: John Smith, kind: person, url: "https://example.org/js"}
    - {text: Li Wei, surname: Li, url: "https://example.org/lw"}
    - {text: Mr. Hugh Danvers, kind: person, url: "https://example.org/hd"}
    - {text: Alex Turner, kind: person, url: "https://example.org/at"}
    - {text: Sappho, kind: person, url: "https://example.org/sappho"}
  cases:
    - "<p>Ask Mary-Margaret Whitlock or T. M. Whitlock.</p>"
    - "<p>Ask Margaret Whitlock Jones.</p>"
    - "<p>Ask <b>Tobias</b> Whitlock.</p>"
    - "<p>Ask <a href='https://example.com/1'>Tobias</a> Whitlock.</p>"
    - "<p>Ask TJ Whitlock.</p>"
    - "<p>Ask Thomas “Tom” Whitlock.</p>"
    - "<p>Ask Jane O'Smith, John Smithson or Zoe Baker-Smith.</p>"
    - "<p>Ask Zoe de Smith.</p>"
    - "<p>Will Smith acted.</p>"
    - "<p>Ask Mrs. Danvers.</p>"
    - "<p>Ask Alexandra Turner.</p>"
    - "<p>Use the Smith-Waterman algorithm.</p>"
    - "<p>Use a Li-ion cell.</p>"
    - "<p>We read [[Sappho|sappho]] aloud.</p>"
    - "<p>Recite [[Sappho|sappho]] aloud.</p>"
    - '<p>By [[John Smith|js]]<sup id="r"><a class="footnote-ref" href="#n">1</a></sup>.</p>'

- site: lists of people
  pins: |
    - {text: Alice Hartwell, kind: person, url: "https://example.org/ah"}
    - {text: Brian Okonkwo, kind: person, url: "https://example.org/bo"}
    - {text: Clara Okonkwo, kind: person, url: "https://example.org/co"}
  cases:
    - "<p>By [[Alice Hartwell|ah]], [[Brian Okonkwo|bo]] and [[Clara Okonkwo|co]].</p>"
    - "<p>By [[Hartwell, A.|ah]], [[Okonkwo, B.|bo]], &amp; [[Okonkwo, C.|co]] (2020).</p>"
    - "<p>By [[A. Hartwell|ah]], [[B. Okonkwo|bo]], [[C. Okonkwo|co]].</p>"
    - "<p>By [[Brian Okonkwo|bo]], Clara Smith and others.</p>"
    - "<p>By Zoe Okonkwo, Brian Smith and others.</p>"
    - "<p>By Z. Okonkwo, B. Smith and others.</p>"
    - "<p>By Smith, B., Okonkwo, Z. and others.</p>"
    - "<p>As [[Okonkwo|?]] says.</p>"
    - "<p>[[Brian Okonkwo|bo]] met [[Clara Okonkwo|co]]. Then [[Okonkwo|?]] left.</p>"
    - "<h1>Clara Okonkwo</h1><p>As [[Okonkwo|co]] says.</p>"
    - "<p>As [[Okonkwo|bo]] says.</p><p>That is Brian Okonkwo.</p>"
    - "<p>Alice<br>Smith</p>"
    - "<p>Thanks to [[Hartwell|ah]]. A new day came.</p>"

- site: Czech forms
  language: cs
  pins: |
    - {text: "prof. RNDr. Pavel Němec, DrSc.", url: "https://example.org/pn"}
    - {text: "Mgr. Lucie Veselá", url: "https://example.org/lv"}
    - {text: Tomáš Svoboda, url: "https://example.org/ts"}
    - {text: Petr Havlíček, url: "https://example.org/petr"}
    - {text: Petra Havlíčková, url: "https://example.org/petra"}
    - {text: Eva Nová, url: "https://example.org/en"}
    - {text: Jiří Krejčí, url: "https://example.org/jk"}
    - {text: Ivan Šimek, kind: person, url: "https://example.org/hacek"}
    - {text: Ivan Simek, kind: person, url: "https://example.org/plain"}
  cases:
    - "<p>Přednáší [[prof. RNDr. Pavel Němec, DrSc.|pn]] v aule.</p>"
    - "<p>Přednáší [[prof. Němec|pn]] v aule.</p>"
    - "<p>Děkujeme [[prof. Pavlu Němcovi|pn]].</p>"
    - "<p>Vítáme [[Pavla Němce|pn]].</p>"
    - "<p>Němci prohráli.</p>"
    - "<p>Děkujeme [[Lucii Veselé|lv]].</p>"
    - "<p>S [[Mgr. Veselou|lv]] počítáme.</p>"
    - "<p>Veselé Vánoce všem!</p>"
    - "<p>Přišel pan Veselý.</p>"
    - "<p>Děkujeme [[Tomáši Svobodovi|ts]].</p>"
    - "<p>S [[Tomášem Svobodou|ts]] počítáme.</p>"
    - "<p>Svoboda slova je základ.</p>"
    - "<p>Přišla paní Svobodová.</p>"
    - "<p>Vítáme [[Petra Havlíčka|petr]].</p>"
    - "<p>Vítáme [[Petru Havlíčkovou|petra]].</p>"
    - "<p>Děkujeme [[Petru Havlíčkovi|petr]].</p>"
    - "<p>Děkujeme [[Petře Havlíčkové|petra]].</p>"
    - "<p>Píše [[P. Havlíčková|petra]].</p>"
    - "<p>Děkujeme Karlu Havlíčkovi.</p>"
    - "<p>Bydlí v Havlíčkově Brodě.</p>"
    - "<p>Děkujeme [[Jiřímu Krejčímu|jk]].</p>"
    - "<p>Přišla Marie Krejčí.</p>"
    - "<p>Nová budova stojí.</p>"
    - "<p>Přišli Němec Petr a Svoboda Josef.</p>"
    - "<p>Píše [[Ivan Šimek|hacek]].</p>"
    - "<p>Píše [[Ivan Simek|plain]].</p>"
    - "<p>Píše [[Ivan S\u030cimek|hacek]].</p>"

- site: Serbian forms
  language: sr
  pins: |
    - {text: Đorđe Ljubičić, kind: person, url: "https://example.org/dl"}
    - {text: Ана Марковић, kind: person, url: "https://example.org/am"}
    - {text: dr Petar Nikolić, kind: person, url: "https://example.org/pn"}
    - {text: Novi Sad, kind: title, url: "https://example.org/ns"}
    - {text: Beograd, kind: title, url: "https://example.org/bg"}
  cases:
    - "<p>Говори [[Ђорђе Љубичић|dl]].</p>"
    - "<p>Govori [[Djordje Ljubicic|dl]].</p>"
    - "<p>Sa [[Đorđem Ljubičićem|dl]] radimo.</p>"
    - "<p>Govori [[Đ. Ljubičić|dl]].</p>"
    - "<p>Pisali smo [[Ani Marković|am]].</p>"
    - "<p>Видели смо [[Ану Марковић|am]].</p>"
    - "<p>Видели смо Ивана Марковића.</p>"
    - "<p>Videli smo gospodina Markovića.</p>"
    - "<p>Videli smo [[dr Petra Nikolića|pn]].</p>"
    - "<p>Видели смо [[др Петра Николића|pn]].</p>"
    - "<p>Govori Jelena Nikolić.</p>"
    - "<p>Živi u [[Novom Sadu|ns]].</p>"
    - "<p>Живи у [[Београду|bg]].</p>"
    - "<p>On je Beograđanin.</p>"

- site: Polish forms
  language: pl
  pins: |
    - {text: dr hab. Paweł Kowalski, kind: person, url: "https://example.org/pk"}
    - {text: Anna Kowalska, kind: person, url: "https://example.org/ak"}
    - {text: Marek Nowak, kind: person, url: "https://example.org/mn"}
    - {text: Łukasz Wójcik, kind: person, url: "https://example.org/lw"}
    - {text: Uniwersytet Warszawski, kind: title, url: "https://example.org/uw"}
    - {text: Kraków, kind: title, url: "https://example.org/kr"}
  cases:
    - "<p>Mówi [[dr hab. Paweł Kowalski|pk]].</p>"
    - "<p>Dziękujemy [[Pawłowi Kowalskiemu|pk]].</p>"
    - "<p>Rozmowa z [[Anną Kowalską|ak]].</p>"
    - "<p>Dziękujemy [[Annie Kowalskiej|ak]].</p>"
    - "<p>Książka [[Marka Nowaka|mn]].</p>"
    - "<p>Rozmowa z [[Markiem Nowakiem|mn]].</p>"
    - "<p>Rozmowa z Ewą Nowak.</p>"
    - "<p>Książka Jana Kowalskiego.</p>"
    - "<p>Mówi [[Lukasz Wojcik|lw]].</p>"
    - "<p>Mówi [[Ł. Wójcik|lw]].</p>"
    - "<p>Studiuje na [[Uniwersytecie Warszawskim|uw]].</p>"
    - "<p>Mieszka w [[Krakowie|kr]].</p>"
    - "<p>Tańczy krakowiaka.</p>"

- site: a surname that both sexes bear
  language: pl
  pins: |
    - {text: Jan Kowalski, kind: person, url: "https://example.org/jk"}
    - {text: Anna Nowak, kind: person, url: "https://example.org/an"}
    - {text: Mary Jones, kind: person, url: "https://example.org/mj"}
  cases:
    - "<p>To jest pan [[Kowalski|jk]], pani [[Nowak|an]] i Mrs [[Jones|mj]].</p>"
    - "<p>To jest pani Kowalska, pan Nowak i Mr Jones.</p>"

- site: the country's code for the language
  language: cz
  pins: |
    - {text: Jan Novák, kind: person, url: "https://example.org/jan"}
  cases:
    - "<p>Děkujeme [[Janu Novákovi|jan]].</p>"

- site: a title before a surname of several words
  flags: [--once-per, mention]
  pages:
    index.html: >-
      <p>Ask <a href="https://example.org/anke-de-vries">Anke de Vries</a>.</p>
  cases:
    - "<p>We met [[Anke de Vries|anke-de-vries]]. Later prof. [[de Vries|anke-de-vries]] spoke.</p>"
