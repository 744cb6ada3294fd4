package dev.woodgrain.codegen.basic.syntax;

/** One thing that a program declares or does. The records are grouped by family, a file for each. */
public sealed interface Statement extends Node
        permits Declaration, Assignment, Flow, Command, Graphics, Table, Inclusion {}
