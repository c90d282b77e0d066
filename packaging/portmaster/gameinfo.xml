<?xml version="1.0" encoding="utf-8"?>
<gameList>
  <game>
    <path>./Recreativa.sh</path>
    <name>Recreativa</name>
    <desc>A small arcade with three games: a balloon shooter, a star catcher and a shooting gallery.</desc>
    <developer>The Recreativa contributors</developer>
    <genre>Arcade</genre>
    <players>1-2</players>
    <image>./recreativa/screenshot.png</image>
  </game>
</gameList>
