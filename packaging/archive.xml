<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>archive</id>
  <formats>
    <format>zip</format>
    <format>dir</format>
  </formats>
  <baseDirectory>woodgrain</baseDirectory>

  <files>
    <file>
      <source>${project.basedir}/../packaging/archive/woodgrain</source>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>${project.basedir}/../packaging/archive/woodgrain.cmd</source>
    </file>
  </files>

  <fileSets>
    <fileSet>
      <directory>${project.build.directory}</directory>
      <outputDirectory/>
      <includes>
        <include>woodgrain.jar</include>
        <include>lib/*.jar</include>
      </includes>
    </fileSet>
    <fileSet>
      <directory>${project.basedir}/..</directory>
      <outputDirectory/>
      <includes>
        <include>LICENSE</include>
        <include>licences/*</include>
        <include>docs/*.md</include>
        <include>docs/pictures/**</include>
        <include>examples/games/*.woodgrain</include>
      </includes>
    </fileSet>
  </fileSets>
</assembly>
