<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.woodgrain</groupId>
    <artifactId>woodgrain</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>codegen-bb</artifactId>
  <description>From blocks to batari Basic, to assembly, to a ROM.</description>

  <dependencies>
    <dependency>
      <groupId>dev.woodgrain</groupId>
      <artifactId>blocks-model</artifactId>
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
  </dependencies>

  <build>
    <plugins>
      <!-- Other modules' tests play games the same way. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>test-jar</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
