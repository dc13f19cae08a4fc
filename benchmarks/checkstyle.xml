<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
  "https://checkstyle.org/dtds/configuration_1_3.dtd">
<module name="Checker">
  <property name="fileExtensions" value="java"/>
  <property name="haltOnException" value="false"/>
  <module name="TreeWalker">
    <module name="JavadocMethod"/>
    <module name="TodoComment"/>
  </module>
</module>
