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
</mime-info>
