<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-lastmove-lesson">
    <comment>Last Move lesson</comment>
    <comment xml:lang="es">Lección de Last Move</comment>
    <comment xml:lang="zh_CN">Last Move 课程</comment>
    <sub-class-of type="application/json"/>
    <icon name="lastmove"/>
    <glob pattern="*.lastmove"/>
  </mime-type>
  <mime-type type="text/x-lastmove-game">
    <comment>Last Move game rules</comment>
    <comment xml:lang="es">Reglas de un juego de Last Move</comment>
    <comment xml:lang="zh_CN">Last Move 游戏规则</comment>
    <sub-class-of type="text/plain"/>
    <icon name="lastmove"/>
    <glob pattern="*.game"/>
  </mime-type>
</mime-info>
