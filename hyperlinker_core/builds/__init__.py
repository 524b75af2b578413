"""Links a generator's build while the generator is still at work.

A generator has each page's body long before it has written the page, and uses one core. So a helper
process *rehearses* the run on a guess at the finished site. When the build ends, the real run reads
the real files, and takes over whatever work of the rehearsal rests on the same facts. A wrong guess
costs time, and never changes a byte. The same memory speeds up a preview's rebuilds.

    linker.py        what a plugin calls; it falls back on its own process if the helper fails
    helper.py        the helper process, and the pipes to it
    input_files.py   the check of the author's files, before the build
    session.py       the rehearsal and the real run, in whichever process
    guesses.py       the files that a rehearsal reads
    memory.py        the work that is kept, and when it holds

The generator's process imports only the first three, unless it has to fall back.
"""
