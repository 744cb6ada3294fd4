<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.woodgrain</groupId>
    <artifactId>woodgrain</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>examples</artifactId>
  <description>The example games and ready stacks, with tests that play them.</description>

  <dependencies>
    <dependency>
      <groupId>dev.woodgrain</groupId>
      <artifactId>blocks-model</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.woodgrain</groupId>
      <artifactId>codegen-bb</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.woodgrain</groupId>
      <artifactId>emulator-2600</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.woodgrain</groupId>
      <artifactId>emulator-2600</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.woodgrain</groupId>
      <artifactId>codegen-bb</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>games</directory>
        <targetPath>dev/woodgrain/examples/games</targetPath>
      </resource>
      <resource>
        <directory>pictures</directory>
        <targetPath>dev/woodgrain/examples/pictures</targetPath>
      </resource>
      <resource>
        <directory>stacks</directory>
        <targetPath>dev/woodgrain/examples/stacks</targetPath>
      </resource>
    </resources>
  </build>
</project>
