<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.lastmove.lastmove</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <name>Last Move</name>
  <summary>Who wins a two-player game, and why</summary>
  <summary xml:lang="es">Quién gana un juego de dos jugadores, y por qué</summary>
  <summary xml:lang="zh_CN">双人博弈谁获胜，为什么</summary>
  <description>
    <p>Last Move teaches how two-player games are solved. Play a perfect opponent, step through each method, explore the patterns, and check work done by hand.</p>
    <p xml:lang="es">Last Move enseña a resolver juegos de dos jugadores. Juega contra un rival perfecto, sigue cada método paso a paso, explora los patrones y comprueba el trabajo hecho a mano.</p>
    <p xml:lang="zh_CN">Last Move 讲解如何求解双人博弈：与完美的对手对弈，逐步查看每种方法，探索规律，并检查手算的结果。</p>
  </description>
  <launchable type="desktop-id">lastmove.desktop</launchable>
  <provides>
    <binary>lastmove</binary>
    <mediatype>application/x-lastmove-lesson</mediatype>
    <mediatype>text/x-lastmove-game</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
